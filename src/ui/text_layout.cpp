#include "ui/text_layout.hpp"

#include <algorithm>

#include "core/encoding.hpp"

namespace turncoat {
namespace {

/// How many bytes go on the first line, not counting a space or a line break that ends it.
std::size_t first_line_length(std::string_view text, const FontMetrics& fonts, const TextStyle& style, float width) {
    // Only what could fit is searched, so that wrapping a long text takes no more than one pass.
    const std::string_view fits = fonts.start_that_fits(text, style, width);
    if (const std::size_t end = fits.find('\n'); end != std::string_view::npos) return end;
    if (fits.size() == text.size()) return fits.size();

    std::size_t best = 0;
    char32_t before = 0;
    for (std::string_view rest = text; text.size() - rest.size() <= fits.size();) {
        const std::size_t at = text.size() - rest.size();
        const char32_t letter = take_letter(rest);
        const bool may_end = letter == ' ' || letter == '\n' || before == '-' || before == '/';
        if (may_end || (before != ' ' && (is_full_width(before) || is_full_width(letter)))) best = at;
        before = letter;
    }
    return best > 0 ? best : std::max(fits.size(), first_letters(text, 1).size());
}

bool starts_with_gap(std::string_view text) {
    return text.starts_with(' ') || text.starts_with('\n');
}

}  // namespace

void wrap(std::string& text, const FontMetrics& fonts, const TextStyle& style, float width) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = std::string_view(text).substr(at);
        const std::size_t length = rest.starts_with('\n') ? 0 : first_line_length(rest, fonts, style, width);
        at += length;
        if (at < text.size()) text.replace(at, starts_with_gap(rest.substr(length)) ? 1 : 0, 1, '\n');
    }
}

std::string fitted(std::string_view text, const FontMetrics& fonts, const TextStyle& style, float width) {
    std::string line(text);
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, ' ');
    if (fonts.start_that_fits(line, style, width).size() == line.size()) return line;
    const float ellipsis = fonts.width_of("…", style) + style.tracking;
    return std::string(fonts.start_that_fits(line, style, width - ellipsis)) + "…";
}

void fill_to_fit(const WidgetRef& text, std::string_view value) {
    const FontMetrics& fonts = text.screen().fonts();
    const LayoutNode& design = text.widget().design();
    const float own_words = fonts.width_of(fill_placeholders(design.text, {{"value", ""}}), design.style);
    text.fill(fitted(value, fonts, design.style, design.size.x - own_words));
}

void fill_shrinking(const WidgetRef& text, std::string_view value) {
    text.fill(value);
    const LayoutNode& design = text.widget().design();
    const float width = text.screen().fonts().width_of(text.words(), design.style);
    text.widget().pose.scale = design.pose.scale * (width > design.size.x ? design.size.x / width : 1);
}

void fill_lines(const WidgetRef& lines, std::string_view text) {
    const std::vector<WidgetRef> all = lines.children();
    for (const WidgetRef& line : all) {
        const LayoutNode& design = line.widget().design();
        const std::size_t length = first_line_length(text, line.screen().fonts(), design.style, design.size.x);
        fill_to_fit(line, &line == &all.back() ? text : text.substr(0, length));
        text.remove_prefix(length + (starts_with_gap(text.substr(length)) ? 1 : 0));
    }
}

}  // namespace turncoat
