// Paints frames in memory, and copies them to a window if it has one.
#include <algorithm>
#include <utility>

#include "platform/canvas.hpp"
#include "platform/painter.hpp"

namespace turncoat {
namespace {

class SoftwareCanvas final : public Canvas {
public:
    SoftwareCanvas(int width, int height) : frame_(width, height), clip_(frame_.area()) {}
    explicit SoftwareCanvas(SDL_Window& window) : window_(&window) { follow_window(); }

    Area area() const override {
        const SDL_Surface* screen = window_ ? SDL_GetWindowSurface(window_) : nullptr;
        return screen ? Area{0, 0, screen->w, screen->h} : frame_.area();
    }

    int longest_texture_side() const override { return 16384; }

    Texture upload(Bitmap bitmap) override {
        Texture texture{.size = bitmap.size(), .opaque = bitmap.opaque()};
        texture.in_memory = std::move(bitmap);
        return texture;
    }

    void clear(Colour colour) override {
        follow_window();
        colour.alpha = 255;
        std::ranges::fill(frame_.pixels(), premultiplied(colour));
    }

    void clip(const Area& area) override {
        follow_window();
        clip_ = area;
    }

    void draw(const Texture& texture, const Quad& quad) override {
        painter_.paint(frame_, clip_, texture.in_memory, texture.opaque, quad);
    }

    void present() override {
        SDL_Surface* screen = window_ ? SDL_GetWindowSurface(window_) : nullptr;
        if (!screen) return;
        SDL_ConvertPixels(std::min(frame_.width(), screen->w), std::min(frame_.height(), screen->h),
                          SDL_PIXELFORMAT_RGB888, frame_.row(0), frame_.width() * 4, screen->format->format,
                          screen->pixels, screen->pitch);
        SDL_UpdateWindowSurface(window_);
    }

    Bitmap read(const Area& area) override {
        follow_window();
        return frame_.cut(area, area.width(), area.height());
    }

private:
    void follow_window() {
        const Area all = area();
        if (all.width() != frame_.width() || all.height() != frame_.height()) frame_ = Bitmap(all.right, all.bottom);
        clip_ = all;
    }

    SDL_Window* window_ = nullptr;
    Bitmap frame_;
    Area clip_;
    Painter painter_;
};

}  // namespace

std::unique_ptr<Canvas> software_canvas(SDL_Window& window) {
    // Left to itself, SDL would send the frame through the very OpenGL that was just turned down.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (!SDL_GetWindowSurface(&window)) return nullptr;
    return std::make_unique<SoftwareCanvas>(window);
}

std::unique_ptr<Canvas> software_canvas(int width, int height) {
    return std::make_unique<SoftwareCanvas>(width, height);
}

}  // namespace turncoat
