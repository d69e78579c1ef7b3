#include "core/toml_depth.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace turncoat {

void check_toml_depth(std::string_view text, const std::string& file) {
    int brackets = 0;
    int dots = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char sign = text[at];
        if (sign == '[' || sign == '{') ++brackets;
        if (sign == ']' || sign == '}') brackets = std::max(brackets - 1, 0);
        if (sign == '.') ++dots;
        if (sign == '\n' || sign == ',') dots = 0;
        if (brackets + dots > deepest_toml) {
            throw Error({file, 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'))},
                        "tables and lists are nested more than " + std::to_string(deepest_toml) + " deep");
        }
        if (sign == '#') {
            at = text.find('\n', at);
        } else {
            at += sign == '"' || sign == '\'' ? toml_string_length(text.substr(at)) : 1;
        }
    }
}

}  // namespace turncoat
