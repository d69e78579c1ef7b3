// Reads a table key by key, and remembers what was asked for, so that a misspelt key cannot pass unnoticed.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/diagnostics.hpp"
#include "content/files/vfs.hpp"
#include "content/parse/config_value.hpp"

namespace turncoat {

/// A getter with no fallback takes a missing key for a mistake. A mistake throws an Error, unless the table reports to
/// some Diagnostics: then only `get` throws, and the others give a stand-in so that reading can go on.
class TableReader {
public:
    explicit TableReader(const ConfigValue& table);

    const ConfigValue* find(std::string_view key);
    const ConfigValue& get(std::string_view key);

    bool flag(std::string_view key, bool fallback = false);
    float number(std::string_view key, Range range);
    float number(std::string_view key, Range range, float fallback);
    int integer(std::string_view key, Range range);
    int integer(std::string_view key, Range range, int fallback);
    Vec2 point(std::string_view key, Range range, Vec2 fallback);

    /// Empty if the key is missing.
    std::span<const ConfigValue> list(std::string_view key);

    template <class Enum>
    Enum choice(std::string_view key, Choices<Enum> choices, Enum fallback) {
        maybe(key, [&](const ConfigValue& value) { fallback = value.as_choice(choices); });
        return fallback;
    }

    /// What `read` makes of a value that must be there.
    template <class Read>
    auto need(std::string_view key, Read read) {
        std::remove_cvref_t<std::invoke_result_t<Read, const ConfigValue&>> result{};
        try_collect(table_->diagnostics, [&] { result = std::invoke(read, get(key)); });
        return result;
    }

    /// Calls `read` with the value, if there is one.
    template <class Read>
    void maybe(std::string_view key, Read read) {
        if (const ConfigValue* value = find(key)) try_collect(table_->diagnostics, [&] { std::invoke(read, *value); });
    }

    /// What `read` makes of the fields of a table, if there is one.
    template <class Read>
    auto table(std::string_view key, Read read) {
        std::optional<std::invoke_result_t<Read, TableReader&>> result;
        maybe(key, [&](const ConfigValue& value) { result = TableReader(value).read_whole(read); });
        return result;
    }

    /// Calls `read` with each item of a list, if there is one.
    template <class Read>
    void each(std::string_view key, Read read) {
        for (const ConfigValue& item : list(key)) try_collect(table_->diagnostics, [&] { read(item); });
    }

    /// Nothing has gone wrong since these fields were opened, so no value read from them is a stand-in.
    bool sound() const { return table_->diagnostics == nullptr || table_->diagnostics->failures() == failures_before_; }

    /// A key that nobody has asked for and that could be a slip for this one, or null.
    const ConfigValue* slip_for(std::string_view key) const;

    /// Each key that nobody asked for is a mistake.
    void done() const;

    template <class Read>
    auto read_whole(Read&& read) {
        auto result = read(*this);
        done();
        return result;
    }

    const Location& where() const { return table_->where; }

private:
    bool was_asked(const std::string& key) const;
    std::vector<std::string> asked() const;

    const ConfigValue* table_;
    /// Each key between two zeros. One string is cheaper than a list, and every piece of a map is asked for sixty.
    std::string asked_ = std::string(1, '\0');
    std::size_t failures_before_;
};

/// Gives `read` the table's fields, checks that it left none, and returns what it returns.
template <class Read>
auto read_table(const ConfigValue& table, Read&& read) {
    return TableReader(table).read_whole(read);
}

inline constexpr int format_version = 1;

/// Parses one of the game's TOML files, and checks and removes its `version`.
ConfigValue parse_versioned(std::string_view bytes, const std::string& file);

}  // namespace turncoat
