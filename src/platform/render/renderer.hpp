// Turns a draw list into pixels.
#pragma once

#include <array>
#include <functional>
#include <string_view>

#include "object/draw_list.hpp"
#include "platform/render/texture_pool.hpp"
#include "platform/render/view.hpp"
#include "platform/window/display.hpp"

namespace turncoat {

struct Quad;

class Renderer {
public:
    Renderer(Display& display, TexturePool& pool) : backend_(&display.backend()), pool_(&pool) {}

    /// Draws over what is already there. An image or font that is not loaded draws nothing.
    void draw(DrawList& list, const View& view);

    /// Is shown each list before it is drawn, for tools that inspect a frame.
    std::function<void(DrawList&, const View&)> observer;

private:
    struct Lookup {
        ImageId image;
        float density = -1;
        const Texture* texture = nullptr;
    };

    void draw_quad(const Texture& texture, const Quad& quad, const View& view);
    void draw_image(const Sprite& sprite, const View& view);
    void draw_caption(const Sprite& sprite, std::string_view text, const TextStyle& style, const View& view);

    RenderBackend* backend_;
    TexturePool* pool_;
    std::array<Lookup, 64> recent_;  ///< What the pool answered during this list, in which most sprites repeat.
};

}  // namespace turncoat
