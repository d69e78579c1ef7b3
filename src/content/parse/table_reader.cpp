#include "content/parse/table_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace turncoat {

Fields::Fields(const Value& table) : table_(&table), failures_before_(table.problems ? table.problems->failures() : 0) {
    table.as_table();
}

const Value* Fields::find(std::string_view key) {
    if (!was_asked(key)) asked_.emplace_back(key);
    const auto found = std::ranges::find(table_->items, key, &Value::key);
    return found == table_->items.end() ? nullptr : &*found;
}

const Value& Fields::get(std::string_view key) {
    if (const Value* value = find(key)) return *value;
    const Value* slip = slip_for(key);
    if (!slip) table_->fail(fmt::format("'{}' is missing", key));
    find(slip->key);  // One slip is one mistake, and not an unknown key as well.
    slip->fail(fmt::format("'{}' is missing; is '{}' meant to be it?", key, slip->key));
}

bool Fields::flag(std::string_view key, bool fallback) {
    maybe(key, [&](const Value& value) { fallback = value.as_flag(); });
    return fallback;
}

float Fields::number(std::string_view key, Range range) {
    auto result = static_cast<float>(range.low);
    attempt(table_->problems, [&] { result = get(key).as_number(range); });
    return result;
}

float Fields::number(std::string_view key, Range range, float fallback) {
    maybe(key, [&](const Value& value) { fallback = value.as_number(range); });
    return fallback;
}

int Fields::integer(std::string_view key, Range range) {
    auto result = static_cast<int>(range.low);
    attempt(table_->problems, [&] { result = get(key).as_integer(range); });
    return result;
}

int Fields::integer(std::string_view key, Range range, int fallback) {
    maybe(key, [&](const Value& value) { fallback = value.as_integer(range); });
    return fallback;
}

Vec2 Fields::point(std::string_view key, Range range, Vec2 fallback) {
    maybe(key, [&](const Value& value) { fallback = value.as_point(range); });
    return fallback;
}

std::span<const Value> Fields::list(std::string_view key) {
    std::span<const Value> items;
    maybe(key, [&](const Value& value) { items = value.as_list(); });
    return items;
}

const Value* Fields::slip_for(std::string_view key) const {
    for (const Value& other : table_->items) {
        if (!was_asked(other.key) && resembles(other.key, key)) return &other;
    }
    return nullptr;
}

void Fields::done() const {
    for (const Value& item : table_->items) {
        if (!was_asked(item.key)) report(table_->problems, Error(item.where, unknown("key", item.key, asked_)));
    }
}

bool Fields::was_asked(std::string_view key) const {
    return std::ranges::find(asked_, key) != asked_.end();
}

Value parse_versioned(std::string_view bytes, const std::string& file) {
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
