#include "core/text.hpp"

#include <fmt/format.h>

#include <ctime>
#include "core/toml_writer.hpp"

namespace turncoat {

std::string toml_string(std::string_view text) {
    return to_toml(toml::value(std::string(text)));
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
