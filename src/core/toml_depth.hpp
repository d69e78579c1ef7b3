// toml++ recurses over dotted keys with no limit of its own, so all TOML comes through here first.
#pragma once

#include <string>
#include <string_view>

namespace turncoat {

inline constexpr int deepest_toml = 32;

/// Throws an Error at the line where brackets and dotted keys together nest too deep.
void check_toml_depth(std::string_view text, const std::string& file);

/// The length of the quoted string that `text` starts with. One that is never closed ends with its line, or the text.
template <class Letter>
std::size_t toml_string_length(std::basic_string_view<Letter> text) {
    const Letter mark = text.front();
    const auto quote = text.substr(0, text.size() > 2 && text[1] == mark && text[2] == mark ? 3 : 1);
    std::size_t end = quote.size();
    while (end < text.size() && !text.substr(end).starts_with(quote) && (quote.size() > 1 || text[end] != '\n')) {
        end += mark == '"' && text[end] == '\\' ? 2U : 1U;
    }
    end += quote.size();
    // A long string may end in quotes of its own.
    while (quote.size() > 1 && end < text.size() && text[end] == mark) ++end;
    return end < text.size() ? end : text.size();
}

}  // namespace turncoat
