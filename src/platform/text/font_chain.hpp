// A font and its fallback, opened at one size. Measuring and drawing both ask it, so they agree.
#pragma once

#include <SDL_ttf.h>

#include <string>
#include <string_view>

#include "platform/sdl.hpp"

namespace turncoat {

// Within the assets.
constexpr std::string_view font_path(bool bold) {
    return bold ? "fonts/Play-Bold.ttf" : "fonts/Play-Regular.ttf";
}
inline constexpr std::string_view fallback_font_path = "fonts/Fallback.ttf";

class FontChain {
public:
    /// The bytes must outlive it. Throws an Error that names `path` if the first are not a font.
    FontChain(const std::string& path, std::string_view bytes, std::string_view fallback_bytes, int pixels_per_em,
              int outline = 0);

    TTF_Font& first() const { return *first_; }

    /// The first font that has the letter. Null if neither does, and it is then shown as a box.
    TTF_Font* font_for(char32_t letter) const;

    // In pixels.
    int advance(char32_t letter) const;
    int kerning(char32_t before, char32_t letter) const;

private:
    using OwnedFont = Owned<TTF_Font, TTF_CloseFont>;

    /// Keeps SDL_ttf running. It counts its users.
    struct Library {
        Library() { TTF_Init(); }
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library() { TTF_Quit(); }
    };

    OwnedFont open(std::string_view bytes) const;

    Library library_;
    int em_;
    int outline_;
    OwnedFont first_;
    // It is seldom needed, so it is opened when it first is.
    mutable std::string_view unopened_fallback_;
    mutable OwnedFont fallback_;
};

}  // namespace turncoat
