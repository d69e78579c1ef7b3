#include "core/error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace turncoat {
namespace {

constexpr std::size_t most_choices_listed = 25;

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 0; i < b.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == b[i] ? 0 : 1);
            diagonal = std::exchange(row[i + 1], std::min({replaced, row[i] + 1, row[i + 1] + 1}));
        }
    }
    return row.back();
}

// A message quotes a file's own text, which must not end it, break its line or steer a terminal.
std::string on_one_line(std::string message) {
    std::ranges::replace_if(message, [](unsigned char letter) { return letter < ' '; }, ' ');
    return message;
}

}  // namespace

Error::Error(const std::string& message) : std::runtime_error(on_one_line(message)) {}

Error::Error(const Location& where, std::string_view problem)
    : Error(where.line > 0 ? fmt::format("{}:{}: {}", where.file, where.line, problem)
                           : fmt::format("{}: {}", where.file, problem)) {}

bool resembles(std::string_view word, std::string_view meant) {
    const std::size_t gap = edit_distance(word, meant);
    return gap <= 2 && gap < word.size();
}

std::string unknown(std::string_view what, std::string_view word, std::span<const std::string> choices) {
    std::string message = fmt::format("unknown {} '{}'", what, word);
    if (choices.empty()) return message;

    const auto gap = [word](const std::string& choice) { return edit_distance(word, choice); };
    const std::string& nearest = *std::ranges::min_element(choices, {}, gap);
    if (resembles(word, nearest)) return fmt::format("{}; did you mean '{}'?", message, nearest);
    if (choices.size() > most_choices_listed) return message;
    return fmt::format("{}; expected one of: {}", message, fmt::join(choices, ", "));
}

}  // namespace turncoat
