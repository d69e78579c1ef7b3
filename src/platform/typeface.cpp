#include "platform/typeface.hpp"

#include <algorithm>
#include <cmath>
#include "core/encoding.hpp"

namespace turncoat {

Typeface::Typeface(Canvas& canvas, const std::string& path, std::string_view bytes, int pixels_per_em)
    : canvas_(&canvas),
      em_(pixels_per_em),
      font_(TTF_OpenFontRW(stream_over(bytes), 1, em_)),
      rim_font_(TTF_OpenFontRW(stream_over(bytes), 1, em_)) {
    if (!font_ || !rim_font_) throw Error({path}, with_sdl_reason("cannot read the font"));
    // Light hinting sharpens the level strokes and leaves the letters their shapes.
    TTF_SetFontHinting(font_.get(), TTF_HINTING_LIGHT);
    TTF_SetFontHinting(rim_font_.get(), TTF_HINTING_LIGHT);
    TTF_SetFontOutline(rim_font_.get(), std::max(1, (em_ + 6) / 12));

    // The eye centres a line by its capitals, whatever room the font keeps for accents and tails.
    int capital_height = 0;
    TTF_GlyphMetrics32(font_.get(), 'H', nullptr, nullptr, nullptr, &capital_height, nullptr);
    baseline_ = (em_ + capital_height) / 2;

    // A score may come to show any of these in mid-flight.
    for (const char digit : std::string_view("0123456789")) glyph_of(static_cast<char32_t>(digit));
}

float Typeface::stretch_to(float pixels_per_em) const {
    return std::abs(pixels_per_em - em()) <= 0.501f ? 1 : pixels_per_em / em();
}

Typeface::Line Typeface::set(std::string_view text, float tracking) {
    line_.clear();
    // Whole pixels, because even gaps matter more to the eye than an exact width.
    const float gap = std::round(tracking * em());
    float pen = 0;
    while (!text.empty()) {
        Glyph& glyph = glyph_of(take_letter(text));
        if (!line_.empty()) {
            const int kerning = TTF_GetFontKerningSizeGlyphs32(font_.get(), line_.back().glyph->letter, glyph.letter);
            pen += gap + static_cast<float>(kerning);
        }
        line_.push_back({&glyph, pen});
        pen += static_cast<float>(glyph.advance);
    }
    return {line_, pen};
}

const std::optional<Typeface::Stamp>& Typeface::rim_of(Glyph& glyph) {
    if (glyph.rim || !glyph.body) return glyph.rim;
    glyph.rim = stamp(*rim_font_, glyph.letter);
    if (glyph.rim) {
        const Vec2 spread = (glyph.rim->texture.size - glyph.body->texture.size) / 2;
        glyph.rim->offset = glyph.body->offset - Vec2{std::floor(spread.x), std::floor(spread.y)};
    }
    return glyph.rim;
}

Typeface::Glyph& Typeface::glyph_of(char32_t letter) {
    const auto [place, is_new] = glyphs_.try_emplace(letter);
    Glyph& glyph = place->second;
    if (!is_new) return glyph;

    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(font_.get(), letter, &left, nullptr, nullptr, &top, &glyph.advance);
    glyph.letter = letter;
    glyph.body = stamp(*font_, letter);
    if (glyph.body) {
        // SDL_ttf draws on a strip as tall as the line, and shifts a glyph that would stick out of it.
        const int strip_top = baseline_ - std::max(TTF_FontAscent(font_.get()), top);
        glyph.body->offset += {static_cast<float>(std::min(left, 0)), static_cast<float>(strip_top)};
    }
    return glyph;
}

std::optional<Typeface::Stamp> Typeface::stamp(TTF_Font& font, char32_t letter) {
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
    return Stamp{canvas_->upload(framed), {static_cast<float>(ink.left - 1), static_cast<float>(ink.top - 1)}};
}

}  // namespace turncoat
