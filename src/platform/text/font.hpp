// One font at one size in pixels, with a texture for each letter that has been asked for.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "platform/render/render_backend.hpp"
#include "platform/text/font_chain.hpp"

namespace turncoat {

class Font {
public:
    /// White ink, to be tinted. `offset` leads from the pen, at the top of the em box, to its top left.
    struct GlyphBitmap {
        Texture texture;
        Vec2 offset;
    };

    struct Glyph {
        char32_t letter = 0;
        int advance = 0;
        std::optional<GlyphBitmap> body;  ///< A space has none.
        std::optional<GlyphBitmap> rim;   ///< Made when it is first needed.
    };

    struct Placed {
        Glyph* glyph = nullptr;
        float x = 0;
    };

    /// Good until the next line is set.
    struct Line {
        std::span<const Placed> glyphs;
        float width = 0;
    };

    /// The bytes must outlive it. Throws an Error that names the file if they are not a font.
    Font(RenderBackend& backend, const std::string& path, std::string_view bytes,
         const std::vector<std::string_view>& fallbacks, int pixels_per_em);

    float em() const { return static_cast<float>(em_); }
    /// What to multiply its lengths by to reach that size. Within rounding it is exactly 1, which keeps text crisp.
    float stretch_to(float pixels_per_em) const;

    /// Lays out UTF-8 in whole pixels, with `tracking` ems between letters.
    Line set(std::string_view text, float tracking);
    /// Forgets its glyphs if it has more than a screen can show. Call it between frames, when none is being drawn.
    void trim() {
        if (glyphs_.size() > most_glyphs) glyphs_.clear();
    }
    std::size_t glyph_count() const { return glyphs_.size(); }
    static constexpr std::size_t most_glyphs = 600;

    /// A thicker shape to draw beneath the glyph's body.
    const std::optional<GlyphBitmap>& outline_of(Glyph& glyph);

private:
    Glyph& glyph_of(char32_t letter);
    std::optional<GlyphBitmap> stamp(TTF_Font& font, char32_t letter);
    GlyphBitmap box(int advance);

    RenderBackend* backend_;
    int em_;
    FontChain font_;
    FontChain outline_font_;
    int baseline_ = 0;
    std::unordered_map<char32_t, Glyph> glyphs_;
    std::vector<Placed> line_;
};

}  // namespace turncoat
