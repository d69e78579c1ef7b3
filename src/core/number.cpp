#include "core/number.hpp"

#include <locale>
#include <sstream>
#include <string>

namespace turncoat {

// A stream, because strtod follows the user's locale and Emscripten has no from_chars for floats.
std::optional<double> parse_number(std::string_view text) {
    if (text.find_first_not_of("0123456789+-.eE \t\r\n") != std::string_view::npos) return std::nullopt;
    std::istringstream in{std::string(text)};
    in.imbue(std::locale::classic());
    double value = 0;
    char extra = 0;
    if (!(in >> value) || in >> extra) return std::nullopt;
    return value;
}

}  // namespace turncoat
