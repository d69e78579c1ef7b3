#include "platform/text/font.hpp"

#include <algorithm>
#include <cmath>
#include "core/encoding.hpp"

namespace turncoat {

Font::Font(RenderBackend& backend, const std::string& path, std::string_view bytes,
           const std::vector<std::string_view>& fallbacks, int pixels_per_em)
    : backend_(&backend),
      em_(pixels_per_em),
      font_(path, bytes, fallbacks, em_),
      outline_font_(path, bytes, fallbacks, em_, std::max(1, (em_ + 6) / 12)) {
    // The eye centres a line by its capitals, whatever room the font keeps for accents and tails.
    int capital_height = 0;
    TTF_GlyphMetrics32(&font_.first(), 'H', nullptr, nullptr, nullptr, &capital_height, nullptr);
    baseline_ = (em_ + capital_height) / 2;

    // A score may come to show any of these in mid-flight.
    for (const char digit : std::string_view("0123456789")) glyph_of(static_cast<char32_t>(digit));
}

float Font::stretch_to(float pixels_per_em) const {
    return std::abs(pixels_per_em - em()) <= 0.501f ? 1 : pixels_per_em / em();
}

Font::Line Font::set(std::string_view text, float tracking) {
    line_.clear();
    // Whole pixels, because even gaps matter more to the eye than an exact width.
    const float gap = std::round(tracking * em());
    float pen = 0;
    while (!text.empty()) {
        Glyph& glyph = glyph_of(take_letter(text));
        if (!line_.empty()) {
            const int kerning = font_.kerning(line_.back().glyph->letter, glyph.letter);
            pen += gap + static_cast<float>(kerning);
        }
        line_.push_back({&glyph, pen});
        pen += static_cast<float>(glyph.advance);
    }
    return {line_, pen};
}

const std::optional<Font::GlyphBitmap>& Font::outline_of(Glyph& glyph) {
    if (glyph.rim || !glyph.body) return glyph.rim;
    if (TTF_Font* font = outline_font_.font_for(glyph.letter)) glyph.rim = stamp(*font, glyph.letter);
    if (glyph.rim) {
        const Vec2 spread = (glyph.rim->texture.size - glyph.body->texture.size) / 2;
        glyph.rim->offset = glyph.body->offset - Vec2{std::floor(spread.x), std::floor(spread.y)};
    }
    return glyph.rim;
}

Font::Glyph& Font::glyph_of(char32_t letter) {
    const auto [place, is_new] = glyphs_.try_emplace(letter);
    Glyph& glyph = place->second;
    if (!is_new) return glyph;

    glyph.letter = letter;
    glyph.advance = font_.advance(letter);
    TTF_Font* font = font_.font_for(letter);
    if (!font) {
        if (letter >= ' ') glyph.body = box(glyph.advance);
        return glyph;
    }
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(font, letter, &left, nullptr, nullptr, &top, nullptr);
    glyph.body = stamp(*font, letter);
    if (glyph.body) {
        // SDL_ttf draws on a strip as tall as the line, and shifts a glyph that would stick out of it.
        const int strip_top = baseline_ - std::max(TTF_FontAscent(font), top);
        glyph.body->offset += {static_cast<float>(std::min(left, 0)), static_cast<float>(strip_top)};
    }
    return glyph;
}

std::optional<Font::GlyphBitmap> Font::stamp(TTF_Font& font, char32_t letter) {
    const OwnedSurface surface(TTF_RenderGlyph32_Blended(&font, letter, {255, 255, 255, 255}));
    if (!surface) return std::nullopt;
    const Bitmap strip = bitmap_of(*surface);
    const Area ink = strip.ink();
    if (ink.empty()) return std::nullopt;

    // A clear border keeps the edges smooth when the letter is stretched.
    Bitmap framed(ink.width() + 2, ink.height() + 2);
    for (int y = 0; y < ink.height(); ++y) {
        std::copy_n(strip.row(ink.top + y) + ink.left, ink.width(), framed.row(y + 1) + 1);
    }
    return GlyphBitmap{backend_->upload(framed), {static_cast<float>(ink.left - 1), static_cast<float>(ink.top - 1)}};
}

// As tall as a capital, inside a clear border. A font's own sign for a missing letter may be blank, as Play's is.
Font::GlyphBitmap Font::box(int advance) {
    constexpr Pixel white = 0xffffffff;
    const int stroke = std::max(1, em_ / 14);
    const int width = std::max(1, advance - 2 * stroke);
    const int height = std::max(1, 2 * baseline_ - em_);
    Bitmap framed(width + 2, height + 2);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (std::min({x, y, width - 1 - x, height - 1 - y}) < stroke) framed.row(y + 1)[x + 1] = white;
        }
    }
    return {backend_->upload(framed), {static_cast<float>(stroke - 1), static_cast<float>(baseline_ - height - 1)}};
}

}  // namespace turncoat
