#include "platform/font_coverage.hpp"

#include <SDL_ttf.h>

#include <algorithm>
#include <utility>

#include "platform/sdl.hpp"
#include "platform/typeface.hpp"

namespace turncoat {

// In the order of their making, so that each ends before what it depends on.
struct FontCoverage::Font {
    FontLibrary library;
    std::string bytes;
    Owned<TTF_Font, TTF_CloseFont> face;
};

FontCoverage::FontCoverage(const ReadAsset& read) {
    constexpr int any_size = 32;
    for (const bool bold : {false, true}) {
        const auto font = std::make_shared<Font>();
        font->bytes = try_to_read(read, font_path(bold)).value_or("");
        font->face.reset(TTF_OpenFontRW(stream_over(font->bytes), 1, any_size));
        if (font->face) fonts_.push_back(font);
    }
}

bool FontCoverage::has(char32_t letter) const {
    if (const auto known = answers_.find(letter); known != answers_.end()) return known->second;
    return answers_[letter] = std::ranges::all_of(fonts_, [letter](const std::shared_ptr<const Font>& font) {
               int left = 0;
               int right = 0;
               int advance = 0;
               if (TTF_GlyphIsProvided32(font->face.get(), letter) == 0) return false;
               TTF_GlyphMetrics32(font->face.get(), letter, &left, &right, nullptr, nullptr, &advance);
               return right > left && advance > 0;
           });
}

}  // namespace turncoat
