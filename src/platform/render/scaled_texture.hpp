// What the texture pool keeps: files as they were read, and what has been made of them at each size.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "platform/image/svg_strip_rasterizer.hpp"
#include "platform/render/texture_pool.hpp"
#include "platform/text/font.hpp"

namespace turncoat {

struct TexturePool::File {
    std::string path;
    Kind kind = Kind::image;
    std::string bytes;
    std::optional<SheetSlicing> slicing;
    Recolour recolour = Recolour::none;
    Vec2 units;
    std::vector<std::weak_ptr<ScaledTexture>> scaled_textures;
    std::shared_ptr<const FallbackFonts> fallbacks{};  ///< Of a font.
};

/// A file at one magnification. For a font, the unit that is magnified is the em.
struct TexturePool::ScaledTexture {
    enum class Portion : bool { slice, all };

    /// Fewer samples than this are not worth reading the whole of an SVG for.
    static constexpr int least_slice = 1 << 16;

    /// A texture that is part made.
    struct Draft {
        std::unique_ptr<SvgStripRasterizer> bands;
        Texture texture;
        float scale = 0;
        int slice = least_slice;  ///< How many samples to draw in the next step.
    };

    std::shared_ptr<File> file;
    float magnification = 1;
    float scale = 0;  ///< The pool's scale when this was last made or failed, or 0 if it never was.
    std::unique_ptr<Texture> texture;
    std::unique_ptr<Font> font;
    std::unique_ptr<Draft> draft;

    bool ready() const { return scale != 0; }
    bool drawable() const { return texture || font; }
    float density() const { return magnification * scale; }

    /// Takes one step towards being made at that scale. What it was goes on drawing until the last.
    void step(RenderBackend& backend, float pool_scale, Portion portion);
    /// Sizes the next slice by how long the last step took.
    void pace(std::chrono::nanoseconds took, std::chrono::nanoseconds budget) const;

private:
    void begin(RenderBackend& backend, float pool_scale);
    void draw_band(Portion portion);
    void adopt(Texture made, Vec2 picture, float made_at);
};

}  // namespace turncoat
