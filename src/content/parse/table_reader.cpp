#include "content/parse/table_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace turncoat {

TableReader::TableReader(const ConfigValue& table)
    : table_(&table), failures_before_(table.diagnostics ? table.diagnostics->failures() : 0) {
    table.as_table();
}

const ConfigValue* TableReader::find(std::string_view key) {
    (asked_ += key) += '\0';
    const auto found = std::ranges::find(table_->items, key, &ConfigValue::key);
    return found == table_->items.end() ? nullptr : &*found;
}

const ConfigValue& TableReader::get(std::string_view key) {
    if (const ConfigValue* value = find(key)) return *value;
    const ConfigValue* slip = slip_for(key);
    if (!slip) table_->fail(fmt::format("'{}' is missing", key));
    find(slip->key);  // One slip is one mistake, and not an unknown key as well.
    slip->fail(fmt::format("'{}' is missing; is '{}' meant to be it?", key, slip->key));
}

bool TableReader::flag(std::string_view key, bool fallback) {
    maybe(key, [&](const ConfigValue& value) { fallback = value.as_flag(); });
    return fallback;
}

float TableReader::number(std::string_view key, Range range) {
    auto result = static_cast<float>(range.low);
    try_collect(table_->diagnostics, [&] { result = get(key).as_number(range); });
    return result;
}

float TableReader::number(std::string_view key, Range range, float fallback) {
    maybe(key, [&](const ConfigValue& value) { fallback = value.as_number(range); });
    return fallback;
}

int TableReader::integer(std::string_view key, Range range) {
    auto result = static_cast<int>(range.low);
    try_collect(table_->diagnostics, [&] { result = get(key).as_integer(range); });
    return result;
}

int TableReader::integer(std::string_view key, Range range, int fallback) {
    maybe(key, [&](const ConfigValue& value) { fallback = value.as_integer(range); });
    return fallback;
}

Vec2 TableReader::point(std::string_view key, Range range, Vec2 fallback) {
    maybe(key, [&](const ConfigValue& value) { fallback = value.as_point(range); });
    return fallback;
}

std::span<const ConfigValue> TableReader::list(std::string_view key) {
    std::span<const ConfigValue> items;
    maybe(key, [&](const ConfigValue& value) { items = value.as_list(); });
    return items;
}

const ConfigValue* TableReader::slip_for(std::string_view key) const {
    for (const ConfigValue& other : table_->items) {
        if (!was_asked(other.key) && resembles(other.key, key)) return &other;
    }
    return nullptr;
}

void TableReader::done() const {
    for (const ConfigValue& item : table_->items) {
        if (!was_asked(item.key)) report(table_->diagnostics, Error(item.where, unknown("key", item.key, asked())));
    }
}

bool TableReader::was_asked(const std::string& key) const {
    return asked_.find('\0' + key + '\0') != std::string::npos;
}

std::vector<std::string> TableReader::asked() const {
    std::vector<std::string> keys;
    std::istringstream all(asked_.substr(1));
    for (std::string key; std::getline(all, key, '\0');) {
        if (std::ranges::count(keys, key) == 0) keys.push_back(key);
    }
    return keys;
}

ConfigValue parse_versioned(std::string_view bytes, const std::string& file) {
    ConfigValue root = parse_toml(bytes, file);
    const auto version = std::ranges::find(root.items, "version", &ConfigValue::key);
    if (version == root.items.end())
        root.fail(fmt::format("'version' is missing; start with version = {}", format_version));
    if (version->as_integer({1, 1'000'000}) > format_version) {
        version->fail(fmt::format("was written for a newer Turncoat: this one reads version {}", format_version));
    }
    root.items.erase(version);
    return root;
}

}  // namespace turncoat
