#include "content/parse/toml_advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/encoding.hpp"
#include "core/number.hpp"
#include "core/text.hpp"

namespace turncoat {
namespace {

using Advice = std::optional<std::string>;

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

Advice about_number(std::string_view key, std::string_view value) {
    const std::string_view digits = value.substr(0, value.find_first_not_of("+-0123456789.,"));
    std::string pointed(digits);
    std::ranges::replace(pointed, ',', '.');
    const std::optional<double> number = parse_number(pointed);
    if (digits.size() < value.size() && number)
        return fmt::format("a number takes no unit or sign after it; write {} = {}", key, digits);
    if (contains(digits, ","))
        return fmt::format("a number has no comma: write a decimal as 1.5, a thousand as 1000, and a list as [1, 5]");
    if (number) return fmt::format("write this number as {} = {}", key, *number);
    return std::nullopt;
}

// A value that is no list, table or text.
Advice about_bare_value(std::string_view key, std::string_view value) {
    if (value.empty()) return fmt::format("'{}' has no value; a colour goes in quotes, since # starts a comment", key);
    const std::string word = lower_case(value);
    for (const auto& [right, others] : {std::pair{"true", " true yes on "}, {"false", " false no off "}}) {
        if (contains(others, ' ' + word + ' ')) return fmt::format("write {} = {}, in lower case", key, right);
    }
    if (value.find_first_of("+-.0123456789") == 0) return about_number(key, value);
    return fmt::format("text goes in quotes; write {} = \"{}\"", key, value);
}

Advice about_brackets(std::string_view key, std::string_view value, std::string_view complaint) {
    if (std::ranges::count(value, '{') > std::ranges::count(value, '}'))
        return fmt::format("the {{ of '{}' must be closed on the same line; for several lines, write a [table]", key);
    if (contains(complaint, "trailing comma") || contains(complaint, "dangling comma"))
        return "take out the comma before the }";
    if (contains(complaint, "expected comma")) return fmt::format("a comma is missing between two items of '{}'", key);
    // The last entry that is wrong by itself is as good a guess as any.
    for (std::size_t sign = value.rfind('='); sign != std::string_view::npos && sign > 0;
         sign = value.rfind('=', sign - 1)) {
        const std::string_view before = value.substr(0, sign);
        const std::string_view item = trimmed(value.substr(sign + 1, value.find_first_of(",}", sign) - sign - 1));
        const bool is_word = !item.empty() && item.find_first_of("\"'[{+-0123456789") != 0;
        if (is_word && item != "true" && item != "false")
            return about_bare_value(trimmed(before.substr(before.find_last_of(",{") + 1)), item);
    }
    if (contains(value, ":") && value.starts_with('{')) return "write = between a key and its value, and not :";
    if (contains(complaint, "value") || contains(complaint, "boolean") || contains(complaint, "floating-point"))
        return fmt::format("text in '{}' goes in quotes, and a number such as .5 is written 0.5", key);
    return std::nullopt;
}

Advice about_assignment(std::string_view key, std::string_view value, std::string_view complaint) {
    if (contains(complaint, "redefine")) return fmt::format("'{}' is set twice; take one out", key);
    if (contains(key, " ") && !contains(key, "\"")) return fmt::format("a key has no spaces in it, and '{}' has", key);
    if (contains(value, "//") && !contains(value, "://")) return "a comment starts with #, and not //";
    if (value.ends_with(';') || (value.ends_with(',') && value.find_first_of("{[") != 0))
        return fmt::format("take out the {} at the end of the line", value.back());
    if (std::ranges::count(value, '"') % 2 == 1) return fmt::format("a \" is missing from the text of '{}'", key);
    if (contains(complaint, "escape")) return R"(a \ in text must be written \\)";
    if (value.starts_with('{') || value.starts_with('[')) return about_brackets(key, value, complaint);
    if (value.starts_with('"')) return R"(a " within text must be written \", and several texts go in a [list])";
    if (value.starts_with('\'')) return "text with a ' in it goes between double quotes";
    return about_bare_value(key, trimmed(value.substr(0, value.find('#'))));
}

}  // namespace

Advice explain_toml_slip(std::string_view line, std::string_view complaint) {
    line = trimmed(line);
    if (contains(complaint, "parsing array") && (contains(complaint, "end-of-file") || !contains(line, "[")))
        return "a list on or above this line lacks a comma or its closing ]";
    if (line.starts_with("//") || line.starts_with(';')) return "a comment starts with #";
    if (line.starts_with('[')) {
        if (contains(complaint, "redefine")) return fmt::format("{} is there twice; put its keys together", line);
        if (std::ranges::count(line, '[') > std::ranges::count(line, ']')) return "the closing ] is missing";
        return std::nullopt;
    }
    const std::size_t sign = line.find_first_of("=:");
    if (sign == std::string_view::npos) return line.empty() ? Advice() : "this line needs an =, as in health = 50";
    if (line[sign] == ':') return "write = between a key and its value, and not :";
    return about_assignment(trimmed(line.substr(0, sign)), trimmed(line.substr(sign + 1)), complaint);
}

}  // namespace turncoat
