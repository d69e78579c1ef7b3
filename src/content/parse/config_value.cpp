#include "content/parse/config_value.hpp"

#include <fmt/format.h>

#include <charconv>

#include "core/number.hpp"

namespace turncoat {

bool ConfigValue::as_flag() const {
    if (type == Type::flag) return number != 0;
    // A property added in Tiled is a string until its type is changed, so text is taken for what it spells.
    if (type == Type::text && (text == "true" || text == "false")) return text == "true";
    fail(fmt::format("'{}' must be true or false", key));
}

float ConfigValue::as_number(Range range) const {
    const std::optional<double> value = type == Type::number ? number : parse_number(type == Type::text ? text : "");
    if (!value) fail(fmt::format("'{}' must be a number from {} to {}", key, range.low, range.high));
    if (std::isnan(*value) || *value < range.low || *value > range.high) {
        fail(fmt::format("'{}' is {}, and must be from {} to {}", key, *value, range.low, range.high));
    }
    return static_cast<float>(*value);
}

int ConfigValue::as_integer(Range range) const {
    return static_cast<int>(as_large_integer(range));
}

std::int64_t ConfigValue::as_large_integer(Range range) const {
    as_number(range);
    const double exact = type == Type::number ? number : parse_number(text).value_or(0);
    if (exact != std::floor(exact)) fail(fmt::format("'{}' is {}, and must be a whole number", key, exact));
    return static_cast<std::int64_t>(exact);
}

const std::string& ConfigValue::as_text() const {
    if (type != Type::text) fail(fmt::format("'{}' must be text in quotes", key));
    return text;
}

Vec2 ConfigValue::as_point(Range range) const {
    if (type != Type::list || items.size() != 2) fail(fmt::format("'{}' must be two numbers, like [12, -4]", key));
    return {items[0].as_number(range), items[1].as_number(range)};
}

Colour ConfigValue::as_colour() const {
    const std::string digits = as_text().substr(text.starts_with('#') ? 1 : 0);
    std::uint32_t bits = 0;
    const char* const end = digits.data() + digits.size();
    if ((digits.size() != 6 && digits.size() != 8) || std::from_chars(digits.data(), end, bits, 16).ptr != end) {
        fail(fmt::format("'{}' is '{}', and must be a colour like \"#62e6f7\"", key, text));
    }
    Colour colour = Colour::rgb(bits);
    if (digits.size() == 8) colour.alpha = static_cast<std::uint8_t>(bits >> 24U);
    return colour;
}

std::span<const ConfigValue> ConfigValue::as_list() const {
    if (type != Type::list) fail(fmt::format("'{}' must be a list", key));
    return items;
}

std::span<const ConfigValue> ConfigValue::as_table() const {
    if (type != Type::table) fail(fmt::format("'{}' must be a table", key));
    return items;
}

void ConfigValue::report_to(Diagnostics* gathered) {
    diagnostics = gathered;
    for (ConfigValue& item : items) item.report_to(gathered);
}

void ConfigValue::fail(std::string_view problem) const {
    throw Error(where, problem);
}

}  // namespace turncoat
