// A font and its fallbacks, opened at one size. Measuring and drawing both ask it, so they agree.
#pragma once

#include <SDL_ttf.h>

#include <string>
#include <string_view>
#include <vector>

#include "platform/sdl.hpp"

namespace turncoat {

// Within the assets.
constexpr std::string_view font_path(bool bold) {
    return bold ? "fonts/Play-Bold.ttf" : "fonts/Play-Regular.ttf";
}

class FontChain {
public:
    /// The bytes must outlive it. Throws an Error that names `path` if the first are not a font.
    FontChain(const std::string& path, std::string_view bytes, const std::vector<std::string_view>& fallbacks,
              int pixels_per_em, int outline = 0);

    TTF_Font& first() const { return *first_; }

    /// The first font that has the letter. Null if none does, and it is then shown as a box.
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
    // They are seldom needed, so each is opened when it first is.
    struct Fallback {
        std::string_view unopened;
        OwnedFont font{};
    };
    mutable std::vector<Fallback> fallbacks_;
};

}  // namespace turncoat
