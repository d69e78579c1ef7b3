#include "core/text.hpp"

#include <fmt/format.h>

#include <ctime>

namespace turncoat {

std::string toml_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < ' ' || code == 0x7f || letter == '"' || letter == '\\') {
            quoted += fmt::format("\\u{:04X}", code);
        } else {
            quoted += letter;
        }
    }
    return quoted + '"';
}

std::string local_time(std::chrono::system_clock::time_point when) {
    const std::time_t now = std::chrono::system_clock::to_time_t(when);
    std::tm local{};
#ifdef _WIN32
    localtime_s(&local, &now);
#else
    localtime_r(&now, &local);
#endif
    return fmt::format("{:04}-{:02}-{:02} {:02}:{:02}:{:02}", local.tm_year + 1900, local.tm_mon + 1, local.tm_mday,
                       local.tm_hour, local.tm_min, local.tm_sec);
}

}  // namespace turncoat
