// Writes TOML through toml++, which puts a table's keys in alphabetical order.
#pragma once

#include <toml++/toml.h>

#include <sstream>
#include <string>

namespace turncoat {

inline std::string to_toml(const toml::node& node) {
    std::ostringstream text;
    text << toml::toml_formatter(node,
                                 toml::format_flags::allow_unicode_strings | toml::format_flags::indent_array_elements);
    return text.str();
}

/// It is written on one line.
inline toml::table inline_table(toml::table table) {
    table.is_inline(true);
    return table;
}

toml::array toml_array(const auto& items) {
    toml::array array;
    for (const auto& item : items) array.push_back(item);
    return array;
}

}  // namespace turncoat
