#include "ui/story_layout.hpp"

#include "core/text.hpp"
#include "ui/text_layout.hpp"

namespace turncoat {
namespace {

// Lines in one voice become one, up to a blank line.
void join_paragraphs(std::vector<StoryLine>& lines) {
    for (std::size_t i = lines.size(); i-- > 1;) {
        if (lines[i].words.empty() || lines[i - 1].words.empty() || lines[i].spoken != lines[i - 1].spoken) continue;
        join_lines(lines[i - 1].words += '\n' + lines[i].words);
        lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

}  // namespace

std::vector<StoryLine> lay_out_page(std::string_view page, const FontMetrics& fonts, const LayoutNode& row,
                                    std::size_t rows) {
    std::vector<StoryLine> lines = story_lines(page);
    if (row.reflows) join_paragraphs(lines);
    // One that was broken by hand and is only a little too wide is shrunk, or its last word would have a row to itself.
    const float widest = row.size.x * (row.reflows ? 1 : 1.25f);
    for (std::size_t i = 0; i < lines.size() && lines.size() < rows; ++i) {
        const StoryLine whole = lines[i];
        if (fonts.width_of(whole.words, row.style) <= widest) continue;
        const std::size_t end = first_line_length(whole.words, fonts, row.style, row.size.x);
        lines[i].words.resize(end);
        lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(i) + 1,
                     {std::string(trimmed(std::string_view(whole.words).substr(end))), whole.spoken});
    }
    return lines;
}

}  // namespace turncoat
