#include "content/text/story_lines.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace turncoat {
namespace {

void find_quoted_speech(std::vector<StoryLine>& lines) {
    constexpr auto quotes = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"“", "”"}, {"„", "“"}, {"»", "«"}, {"«", "»"}, {"「", "」"}});
    std::string_view awaited;
    for (StoryLine& line : lines) {
        for (const auto& [opening, closing] : quotes) {
            if (awaited.empty() && line.words.starts_with(opening)) awaited = closing;
        }
        line.spoken = !awaited.empty();
        if (line.words.find(awaited) != std::string::npos) awaited = {};
    }
}

}  // namespace

std::vector<StoryLine> story_lines(std::string_view page) {
    constexpr std::string_view mark = "> ";
    std::vector<StoryLine> lines;
    while (!page.empty()) {
        const std::string_view line = page.substr(0, page.find('\n'));
        page.remove_prefix(std::min(page.size(), line.size() + 1));
        const bool spoken = line.starts_with(mark);
        lines.push_back({std::string(line.substr(spoken ? mark.size() : 0)), spoken});
    }
    if (std::ranges::none_of(lines, &StoryLine::spoken)) find_quoted_speech(lines);
    return lines;
}

}  // namespace turncoat
