#include "ui/text_layout.hpp"

#include <algorithm>
#include <utility>

#include "core/encoding.hpp"
#include "core/text.hpp"

namespace turncoat {
namespace {

// Korean has spaces between its words, and breaks only there.
bool breaks_anywhere(char32_t letter) {
    const bool hangul = letter >= U'가' && letter <= U'힣';
    return is_full_width(letter) && !hangul;
}

// Kinsoku: in Japanese and Chinese no line starts with closing punctuation or a small kana, or ends with a bracket that
// opens.
bool may_break_between(char32_t before, char32_t letter) {
    constexpr std::u32string_view never_first =
        U"、。，．・：；？！ー～…‥々）」』】》〉”’%％.,:;?!)ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ";
    constexpr std::u32string_view never_last = U"（「『【《〈“‘( ";
    if (letter == ' ' || letter == '\n' || before == '-' || before == '/') return true;
    return (breaks_anywhere(before) || breaks_anywhere(letter)) &&
           never_first.find(letter) == std::u32string_view::npos &&
           never_last.find(before) == std::u32string_view::npos;
}

bool starts_with_gap(std::string_view text) {
    return text.starts_with(' ') || text.starts_with('\n');
}

/// Whether wrapping it to that width would break a word.
bool has_word_wider(std::string_view text, const FontMetrics& fonts, const TextStyle& style, float width) {
    std::size_t start = 0;
    char32_t before = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t at = text.size() - rest.size();
        const char32_t letter = take_letter(rest);
        if (!may_break_between(std::exchange(before, letter), letter)) continue;
        if (fonts.width_of(trimmed(text.substr(start, at - start)), style) > width) return true;
        start = at;
    }
    return fonts.width_of(trimmed(text.substr(start)), style) > width;
}

}  // namespace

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
        if (may_break_between(before, letter)) best = at;
        before = letter;
    }
    return best > 0 ? best : std::max(fits.size(), first_letters(text, 1).size());
}

void wrap(std::string& text, const FontMetrics& fonts, const TextStyle& style, float width) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = std::string_view(text).substr(at);
        const std::size_t length = rest.starts_with('\n') ? 0 : first_line_length(rest, fonts, style, width);
        at += length;
        if (at < text.size()) text.replace(at, starts_with_gap(rest.substr(length)) ? 1 : 0, 1, '\n');
    }
}

void join_lines(std::string& text) {
    char32_t before = 0;
    for (std::size_t at = 0; at < text.size();) {
        std::string_view rest = std::string_view(text).substr(at);
        const char32_t letter = take_letter(rest);
        if (letter == '\n' && breaks_anywhere(before)) {
            text.erase(at, 1);
            continue;
        }
        if (letter == '\n') text[at] = ' ';
        before = letter;
        at = text.size() - rest.size();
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
    if (design.wraps) {
        text.fill(value);
        return;
    }
    const float own_words = fonts.width_of(fill_placeholders(design.text, {{"value", ""}}), design.style);
    text.fill(fitted(value, fonts, design.style, design.size.x - own_words));
}

float fit_to_box(std::string& words, std::string_view text, const FontMetrics& fonts, const LayoutNode& design) {
    const auto start_again = [&] {
        words = text;
        if (design.reflows) join_lines(words);
    };
    start_again();
    const Vec2 box = design.size;
    if (box.x <= 0) return 1;
    if (!design.shrinks) {
        if (design.wraps) wrap(words, fonts, design.style, box.x);
        return 1;
    }
    if (!design.wraps)
        return std::clamp(box.x / std::max(fonts.width_of(words, design.style), 1.0f), smallest_text, 1.0f);
    constexpr float step = 0.05f;
    for (float size = 1;; size -= step) {
        // A little smaller reads better than a word in two halves.
        if (size > 0.8f && has_word_wider(words, fonts, design.style, box.x / size)) continue;
        wrap(words, fonts, design.style, box.x / size);
        const float ems = 1 + line_height * static_cast<float>(std::ranges::count(words, '\n'));
        if (ems * design.style.size * size <= std::max(box.y, design.style.size) || size - step < smallest_text)
            return size;
        start_again();
    }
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
