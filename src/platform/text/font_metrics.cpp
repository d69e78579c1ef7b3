#include "platform/text/font_metrics.hpp"

#include <algorithm>
#include <utility>

#include "core/encoding.hpp"
#include "platform/text/font_chain.hpp"

namespace turncoat {

struct FontMetrics::Fonts {
    /// So large that whole pixels are exact enough.
    static constexpr int em = 1000;

    Fonts(const ReadAsset& read, std::shared_ptr<const FallbackFonts> others)
        : regular_bytes(read(font_path(false))),
          bold_bytes(read(font_path(true))),
          fallbacks(std::move(others)),
          regular(std::string(font_path(false)), regular_bytes, fallbacks->for_weight(false), em),
          bold(std::string(font_path(true)), bold_bytes, fallbacks->for_weight(true), em) {}

    std::string regular_bytes;
    std::string bold_bytes;
    std::shared_ptr<const FallbackFonts> fallbacks;
    FontChain regular;
    FontChain bold;
};

FontMetrics::FontMetrics(const ReadAsset& read, std::shared_ptr<const FallbackFonts> fallbacks)
    : fonts_(std::make_shared<const Fonts>(read, std::move(fallbacks))) {}

std::string FontMetrics::missing_letters(std::string_view text) const {
    std::string missing;
    while (!text.empty()) {
        const std::string_view bytes = first_letters(text, 1);
        const char32_t letter = take_letter(text);
        const bool drawn =
            letter < ' ' || (fonts_->regular.font_for(letter) != nullptr && fonts_->bold.font_for(letter) != nullptr);
        if (!drawn && missing.find(bytes) == std::string::npos) missing += bytes;
    }
    return missing;
}

bool FontMetrics::has(char32_t letter) const {
    const auto draws_it = [letter](const FontChain& font) {
        int left = 0;
        int right = 0;
        int advance = 0;
        if (font.font_for(letter) != &font.first()) return false;
        TTF_GlyphMetrics32(&font.first(), letter, &left, &right, nullptr, nullptr, &advance);
        return right > left && advance > 0;
    };
    return !fonts_ || (draws_it(fonts_->regular) && draws_it(fonts_->bold));
}

float FontMetrics::step(char32_t before, char32_t letter, const TextStyle& style) const {
    const FontChain& font = style.bold ? fonts_->bold : fonts_->regular;
    const int pixels = font.advance(letter) + (before == 0 ? 0 : font.kerning(before, letter));
    return static_cast<float>(pixels) * style.size / Fonts::em + (before == 0 ? 0 : style.tracking);
}

float FontMetrics::width_of(std::string_view text, const TextStyle& style) const {
    float widest = 0;
    float width = 0;
    for (char32_t before = 0; !text.empty();) {
        const char32_t letter = take_letter(text);
        width = letter == '\n' ? 0 : width + step(before, letter, style);
        widest = std::max(widest, width);
        before = letter == '\n' ? 0 : letter;
    }
    return widest;
}

std::string_view FontMetrics::start_that_fits(std::string_view line, const TextStyle& style, float width) const {
    std::size_t end = 0;
    float used = 0;
    char32_t before = 0;
    for (std::string_view rest = line; !rest.empty(); end = line.size() - rest.size()) {
        const char32_t letter = take_letter(rest);
        used += step(std::exchange(before, letter), letter, style);
        if (used > width) break;
    }
    return line.substr(0, end);
}

}  // namespace turncoat
