// The few things that the renderer asks of whoever fills the pixels, be it the GPU or the processor.
#pragma once

#include <memory>

#include "platform/image/bitmap.hpp"
#include "platform/render/display_rotation.hpp"
#include "platform/render/quad.hpp"
#include "platform/sdl.hpp"

namespace turncoat {

/// Of use only to the back end that made it, and must not outlive it.
struct Texture {
    /// Wherever the back end keeps the texels.
    struct Storage {
        virtual ~Storage() = default;
        /// Every row is written once, from the top down, before the texture is drawn.
        virtual void write(int top, const Bitmap& rows) = 0;
    };

    Vec2 size;     ///< In whole texels.
    Vec2 picture;  ///< How much of that the image covers, which may end part of the way through the last texel.
    Vec2 units;    ///< The size that the image's file gives.
    std::unique_ptr<Storage> storage;
};

class RenderBackend {
public:
    virtual ~RenderBackend() = default;

    /// Of the frame. Every area and quad here is upright, however the frame is turned on its way to the screen.
    virtual Area area() const = 0;
    virtual int longest_texture_side() const = 0;

    /// A texture whose rows are yet to be written.
    Texture blank(int width, int height) {
        return {.size = {static_cast<float>(width), static_cast<float>(height)}, .storage = allocate(width, height)};
    }
    Texture upload(const Bitmap& bitmap) {
        Texture texture = blank(bitmap.width(), bitmap.height());
        texture.storage->write(0, bitmap);
        return texture;
    }

    /// Only between frames.
    virtual void set_rotation(DisplayRotation rotation) = 0;
    /// Whether `present` should wait for the screen's refresh, where it can.
    virtual void set_vsync(bool /*vsync*/) {}

    /// Also lifts the clip.
    virtual void clear(Colour colour) = 0;
    /// The area is within the back end, and not empty.
    virtual void clip(const Area& area) = 0;
    /// The quad's corners are finite.
    virtual void draw(const Texture& texture, const Quad& quad) = 0;
    /// Does the drawing that it has put off.
    virtual void finish() = 0;
    virtual void present() = 0;
    virtual Bitmap read(const Area& area) = 0;

    /// How many batches have gone to the GPU since the frame was cleared.
    virtual int draw_calls() const { return 0; }

private:
    virtual std::unique_ptr<Texture::Storage> allocate(int width, int height) = 0;
};

/// Null if the window has no GPU behind it that can blend premultiplied pixels.
std::unique_ptr<RenderBackend> gpu_backend(SDL_Window& window);
std::unique_ptr<RenderBackend> gpu_backend(OwnedRenderer renderer);

/// Null if the window cannot show a frame from memory.
std::unique_ptr<RenderBackend> software_backend(SDL_Window& window);
std::unique_ptr<RenderBackend> software_backend(int width, int height);

}  // namespace turncoat
