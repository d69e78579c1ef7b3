// A value from a content file, with the place it came from. TOML files and Tiled's properties both become these,
// so they are checked by the same code and give the same messages.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/colour.hpp"
#include "core/error.hpp"
#include "core/vec2.hpp"
#include "game/definitions/ranges.hpp"

namespace turncoat {

class Diagnostics;

template <class Enum>
using Choices = std::span<const std::pair<std::string_view, Enum>>;

/// Each `as_` function throws an Error at the value's place if it is of another type or out of range.
struct ConfigValue {
    enum class Type : std::uint8_t { flag, number, text, list, table };

    bool as_flag() const;
    float as_number(Range range) const;
    int as_integer(Range range) const;
    std::int64_t as_large_integer(Range range) const;
    const std::string& as_text() const;
    Vec2 as_point(Range range) const;

    /// "#rrggbb", or "#aarrggbb" as Tiled writes it.
    Colour as_colour() const;
    std::span<const ConfigValue> as_list() const;
    std::span<const ConfigValue> as_table() const;

    template <class Enum>
    Enum as_choice(Choices<Enum> choices) const {
        std::vector<std::string> words;
        for (const auto& [word, meaning] : choices) {
            if (word == as_text()) return meaning;
            words.emplace_back(word);
        }
        fail(unknown(key, text, words));
    }

    [[noreturn]] void fail(std::string_view problem) const;

    /// Has TableReader add its mistakes, and those of all that it holds, to `gathered` and carry on. Null makes them
    /// throw.
    void report_to(Diagnostics* gathered);

    Type type = Type::table;
    Location where;
    std::string key;  ///< Its name in its table. An item of a list has the list's.
    double number = 0;
    std::string text;
    std::vector<ConfigValue> items;
    Diagnostics* diagnostics = nullptr;
};

/// Throws an Error with the line if the text is not TOML.
ConfigValue parse_toml(std::string_view bytes, const std::string& file);

/// Takes UTF-8 or UTF-16 with any line endings, comments in any encoding, Windows paths between double quotes, and
/// accents in bare keys. Throws an Error for other text that is not Unicode, and for a file too large or too deep.
std::string strict_toml(std::string_view bytes, const std::string& file);

}  // namespace turncoat
