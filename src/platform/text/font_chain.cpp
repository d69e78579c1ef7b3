#include "platform/text/font_chain.hpp"

#include <utility>

namespace turncoat {

FontChain::FontChain(const std::string& path, std::string_view bytes, const std::vector<std::string_view>& fallbacks,
                     int pixels_per_em, int outline)
    : em_(pixels_per_em), outline_(outline), first_(open(bytes)) {
    for (const std::string_view fallback : fallbacks) fallbacks_.push_back({fallback});
    if (!first_) throw Error({path}, with_sdl_reason("cannot read the font"));
}

FontChain::OwnedFont FontChain::open(std::string_view bytes) const {
    OwnedFont font(TTF_OpenFontRW(stream_over(bytes), 1, em_));
    if (!font) return font;
    // Light hinting sharpens the level strokes and leaves the letters their shapes.
    TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT);
    TTF_SetFontOutline(font.get(), outline_);
    return font;
}

TTF_Font* FontChain::font_for(char32_t letter) const {
    if (TTF_GlyphIsProvided32(first_.get(), letter) != 0) return first_.get();
    for (auto& [unopened, font] : fallbacks_) {
        if (!unopened.empty()) font = open(std::exchange(unopened, {}));
        if (font && TTF_GlyphIsProvided32(font.get(), letter) != 0) return font.get();
    }
    return nullptr;
}

int FontChain::advance(char32_t letter) const {
    int pixels = em_ * 2 / 3;
    if (TTF_Font* font = font_for(letter))
        TTF_GlyphMetrics32(font, letter, nullptr, nullptr, nullptr, nullptr, &pixels);
    return pixels;
}

int FontChain::kerning(char32_t before, char32_t letter) const {
    return TTF_GetFontKerningSizeGlyphs32(first_.get(), before, letter);
}

}  // namespace turncoat
