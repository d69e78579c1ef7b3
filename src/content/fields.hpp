// Reads a table key by key, and remembers what was asked for, so that a misspelt key cannot pass unnoticed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/files.hpp"
#include "content/value.hpp"

namespace turncoat {

namespace ranges {
inline constexpr Range share{0, 1};
inline constexpr Range length{0, 10'000};
inline constexpr Range offset{-10'000, 10'000};
inline constexpr Range speed{0, 100};
inline constexpr Range ticks{0, 1'000'000};
inline constexpr Range some_ticks{1, 1'000'000};
inline constexpr Range points{0, 1'000'000'000};
}  // namespace ranges

/// A getter with no fallback throws an Error if its key is missing.
class Fields {
public:
    explicit Fields(const Value& table);

    const Value* find(std::string_view key);
    const Value& get(std::string_view key);

    bool flag(std::string_view key, bool fallback = false);
    float number(std::string_view key, Range range) { return get(key).as_number(range); }
    float number(std::string_view key, Range range, float fallback);
    int integer(std::string_view key, Range range) { return get(key).as_integer(range); }
    int integer(std::string_view key, Range range, int fallback);
    Vec2 point(std::string_view key, Range range, Vec2 fallback);

    /// Empty if the key is missing.
    std::span<const Value> list(std::string_view key);

    template <class Enum>
    Enum choice(std::string_view key, Choices<Enum> choices, Enum fallback) {
        const Value* value = find(key);
        return value ? value->as_choice(choices) : fallback;
    }

    /// Throws an Error for a key that nobody asked for.
    void done() const;

    template <class Read>
    auto read_whole(Read&& read) {
        auto result = read(*this);
        done();
        return result;
    }

    const Location& where() const { return table_->where; }

private:
    bool was_asked(std::string_view key) const;

    const Value* table_;
    std::vector<std::string> asked_;
};

/// Gives `read` the table's fields, checks that it left none, and returns what it returns.
template <class Read>
auto read_table(const Value& table, Read&& read) {
    return Fields(table).read_whole(read);
}

/// Parses one of the game's TOML files, and checks and removes its `version`.
Value parse_versioned(std::string_view bytes, const std::string& file);

}  // namespace turncoat
