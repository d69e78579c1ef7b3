#include "content/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace turncoat {

Fields::Fields(const Value& table) : table_(&table) {
    table.as_table();
}

const Value* Fields::find(std::string_view key) {
    if (!was_asked(key)) asked_.emplace_back(key);
    const auto found = std::ranges::find(table_->items, key, &Value::key);
    return found == table_->items.end() ? nullptr : &*found;
}

const Value& Fields::get(std::string_view key) {
    if (const Value* value = find(key)) return *value;
    for (const Value& other : table_->items) {
        if (!was_asked(other.key) && resembles(other.key, key)) {
            other.fail(fmt::format("'{}' is missing; is '{}' meant to be it?", key, other.key));
        }
    }
    table_->fail(fmt::format("'{}' is missing", key));
}

bool Fields::flag(std::string_view key, bool fallback) {
    const Value* value = find(key);
    return value ? value->as_flag() : fallback;
}

float Fields::number(std::string_view key, Range range, float fallback) {
    return find(key) ? number(key, range) : fallback;
}

int Fields::integer(std::string_view key, Range range, int fallback) {
    return find(key) ? integer(key, range) : fallback;
}

Vec2 Fields::point(std::string_view key, Range range, Vec2 fallback) {
    const Value* value = find(key);
    return value ? value->as_point(range) : fallback;
}

std::span<const Value> Fields::list(std::string_view key) {
    const Value* value = find(key);
    return value ? value->as_list() : std::span<const Value>();
}

void Fields::done() const {
    for (const Value& item : table_->items) {
        if (!was_asked(item.key)) item.fail(unknown("key", item.key, asked_));
    }
}

bool Fields::was_asked(std::string_view key) const {
    return std::ranges::find(asked_, key) != asked_.end();
}

Value parse_versioned(std::string_view bytes, const std::string& file) {
    constexpr int format_version = 1;
    Value root = parse_toml(bytes, file);
    const auto version = std::ranges::find(root.items, "version", &Value::key);
    if (version == root.items.end())
        root.fail(fmt::format("'version' is missing; start with version = {}", format_version));
    if (version->as_integer({1, 1'000'000}) > format_version) {
        version->fail(fmt::format("was written for a newer Turncoat: this one reads version {}", format_version));
    }
    root.items.erase(version);
    return root;
}

}  // namespace turncoat
