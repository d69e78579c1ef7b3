// The few things that the renderer asks of whoever fills the pixels, be it the GPU or the processor.
#pragma once

#include <memory>

#include "platform/bitmap.hpp"
#include "platform/quad.hpp"
#include "platform/sdl.hpp"

namespace turncoat {

/// Of use only to the canvas that made it, and must not outlive it.
struct Texture {
    Vec2 size;     ///< In whole texels.
    Vec2 picture;  ///< How much of that the image covers, which may end part of the way through the last texel.
    Vec2 units;    ///< The size that the image's file gives.

    Owned<SDL_Texture, SDL_DestroyTexture> on_gpu;
    Bitmap in_memory;
    bool opaque = false;
};

class Canvas {
public:
    virtual ~Canvas() = default;

    virtual Area area() const = 0;
    virtual int longest_texture_side() const = 0;
    virtual Texture upload(Bitmap bitmap) = 0;

    /// Also lifts the clip.
    virtual void clear(Colour colour) = 0;
    /// The area is within the canvas, and not empty.
    virtual void clip(const Area& area) = 0;
    /// The quad's corners are finite.
    virtual void draw(const Texture& texture, const Quad& quad) = 0;
    virtual void present() = 0;
    virtual Bitmap read(const Area& area) = 0;
};

/// Null if the window has no GPU behind it that can blend premultiplied pixels.
std::unique_ptr<Canvas> gpu_canvas(SDL_Window& window);

/// Null if the window cannot show a frame from memory.
std::unique_ptr<Canvas> software_canvas(SDL_Window& window);
std::unique_ptr<Canvas> software_canvas(int width, int height);

}  // namespace turncoat
