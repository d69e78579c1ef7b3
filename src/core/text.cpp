#include "core/text.hpp"

#include <fmt/format.h>

#include <ctime>
#include "core/toml_writer.hpp"

namespace turncoat {

std::string toml_string(std::string_view text) {
    return to_toml(toml::value(std::string(text)));
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::vector<std::string> comma_list(std::string_view text) {
    std::vector<std::string> items;
    if (text.find_first_not_of(' ') == std::string_view::npos) return items;
    for (std::size_t from = 0; from <= text.size();) {
        const std::size_t comma = std::min(text.find(',', from), text.size());
        std::string& item = items.emplace_back(text.substr(from, comma - from));
        item.erase(item.find_last_not_of(' ') + 1).erase(0, item.find_first_not_of(' '));
        from = comma + 1;
    }
    return items;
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
