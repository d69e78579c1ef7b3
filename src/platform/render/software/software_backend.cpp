// Paints frames in memory, and copies what has changed to a window if it has one.
#include <algorithm>
#include <utility>
#include <vector>

#include "platform/browser.hpp"
#include "platform/render/render_backend.hpp"
#include "platform/render/software/dirty_tile_buffer.hpp"

namespace turncoat {
namespace {

struct SoftwareTexture final : Texture::Storage {
    std::shared_ptr<Texels> texels = std::make_shared<Texels>();

    SoftwareTexture(int width, int height, std::uint64_t number) {
        *texels = {width, height, number};
        // Only reserved, since even touching every page of a large picture takes most of a frame.
        texels->pixels.reserve(static_cast<std::size_t>(std::ptrdiff_t{width} * height) + texels->spare());
    }

    void write(int top, const Bitmap& rows) override {
        std::vector<Pixel>& pixels = texels->pixels;
        pixels.insert(pixels.end(), rows.row(0), rows.row(rows.height()));
        texels->opaque = texels->opaque && rows.opaque();
        if (top + rows.height() == texels->height) pixels.resize(pixels.size() + texels->spare());
    }
};

// More would mostly wait for memory. A browser has one, since threads there need headers that few hosts send.
std::size_t painting_threads() {
    return browser::hosts_the_game ? 1 : static_cast<std::size_t>(std::clamp(SDL_GetCPUCount(), 1, 4));
}

class SoftwareBackend final : public RenderBackend {
public:
    SoftwareBackend(int width, int height) : size_{0, 0, width, height}, buffer_(width, height), clip_(size_) {}
    explicit SoftwareBackend(SDL_Window& window) : window_(&window), buffer_(0, 0) {
        follow_window();
        SDL_AddEventWatch(watch, this);
    }
    SoftwareBackend(const SoftwareBackend&) = delete;
    SoftwareBackend& operator=(const SoftwareBackend&) = delete;
    ~SoftwareBackend() override {
        if (window_) SDL_DelEventWatch(watch, this);
    }

    Area area() const override {
        const SDL_Surface* screen = window_ ? SDL_GetWindowSurface(window_) : nullptr;
        return rotation_.undone().turn(screen ? Area{0, 0, screen->w, screen->h} : size_);
    }

    int longest_texture_side() const override { return 16384; }

    void set_rotation(DisplayRotation rotation) override {
        if (std::exchange(rotation_, rotation) != rotation) disturbed_ = true;
    }

    void clear(Colour colour) override {
        follow_window();
        colour.alpha = 255;
        buffer_.clear(premultiplied(colour));
    }

    void clip(const Area& area) override {
        follow_window();
        clip_ = area;
    }

    void draw(const Texture& texture, const Quad& quad) override {
        const auto& storage = static_cast<const SoftwareTexture&>(*texture.storage);
        buffer_.add(storage.texels, quad, clip_);
    }

    void finish() override { buffer_.picture(); }

    void present() override {
        const std::vector<Area>& changes = buffer_.take_changes();
        SDL_Surface* screen = window_ ? SDL_GetWindowSurface(window_) : nullptr;
        if (!screen) return;
        sent_.clear();
        if (std::exchange(disturbed_, false)) {
            send(buffer_.area(), *screen);
        } else {
            for (const Area& change : changes) send(change, *screen);
        }
        if (!sent_.empty()) SDL_UpdateWindowSurfaceRects(window_, sent_.data(), static_cast<int>(sent_.size()));
    }

    Bitmap read(const Area& area) override {
        follow_window();
        return buffer_.picture().cut(area, area.width(), area.height());
    }

private:
    // A window that has been uncovered, moved or resized may have lost what it was sent.
    static int watch(void* backend, SDL_Event* event) {
        if (event->type == SDL_WINDOWEVENT) static_cast<SoftwareBackend*>(backend)->disturbed_ = true;
        return 0;
    }

    std::unique_ptr<Texture::Storage> allocate(int width, int height) override {
        return std::make_unique<SoftwareTexture>(width, height, ++textures_made_);
    }

    void follow_window() {
        clip_ = area();
        size_ = rotation_.turn(clip_);
        if (clip_ != buffer_.area())
            buffer_ = DirtyTileBuffer(clip_.right, clip_.bottom, window_ ? painting_threads() : 1);
    }

    // The buffer stays upright, where its quickest ways of painting work, and only what has changed is turned.
    void send(const Area& change, SDL_Surface& screen) {
        const Area frame = rotation_.undone().turn({0, 0, screen.w, screen.h});
        const Area part = change.within(frame);
        if (part.empty()) return;
        const Area place = rotation_.turn(part, frame);
        const auto copy = [&](const Bitmap& picture, const Area& from) {
            auto* to = static_cast<Uint8*>(screen.pixels) + std::ptrdiff_t{place.top} * screen.pitch +
                       std::ptrdiff_t{place.left} * screen.format->BytesPerPixel;
            SDL_ConvertPixels(from.width(), from.height(), SDL_PIXELFORMAT_RGB888, picture.row(from.top) + from.left,
                              picture.width() * 4, screen.format->format, to, screen.pitch);
        };
        if (rotation_ == DisplayRotation()) {
            copy(buffer_.picture(), part);
        } else {
            const Bitmap turned = rotation_.turn(buffer_.picture(), part);
            copy(turned, turned.area());
        }
        sent_.push_back(rect_of(place));
    }

    SDL_Window* window_ = nullptr;
    Area size_;  ///< Of the screen, for when there is none to ask.
    DisplayRotation rotation_;
    DirtyTileBuffer buffer_;
    Area clip_;
    std::uint64_t textures_made_ = 0;
    bool disturbed_ = true;
    std::vector<SDL_Rect> sent_;
};

}  // namespace

std::unique_ptr<RenderBackend> software_backend(SDL_Window& window) {
    // Left to itself, SDL would send the frame through the very OpenGL that was just turned down.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver == "x11" || driver == "emscripten") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (!SDL_GetWindowSurface(&window)) return nullptr;
    return std::make_unique<SoftwareBackend>(window);
}

std::unique_ptr<RenderBackend> software_backend(int width, int height) {
    return std::make_unique<SoftwareBackend>(width, height);
}

}  // namespace turncoat
