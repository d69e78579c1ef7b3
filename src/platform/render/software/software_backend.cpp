// Paints frames in memory, and copies what has changed to a window if it has one.
#include <utility>
#include <vector>

#include "platform/render/render_backend.hpp"
#include "platform/render/software/dirty_tile_buffer.hpp"

namespace turncoat {
namespace {

struct InMemory final : Texture::Storage {
    std::shared_ptr<Texels> texels = std::make_shared<Texels>();

    InMemory(int width, int height, std::uint64_t number) {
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

class SoftwareCanvas final : public Canvas {
public:
    SoftwareCanvas(int width, int height) : size_{0, 0, width, height}, easel_(width, height), clip_(size_) {}
    explicit SoftwareCanvas(SDL_Window& window) : window_(&window), easel_(0, 0) {
        follow_window();
        SDL_AddEventWatch(watch, this);
    }
    SoftwareCanvas(const SoftwareCanvas&) = delete;
    SoftwareCanvas& operator=(const SoftwareCanvas&) = delete;
    ~SoftwareCanvas() override {
        if (window_) SDL_DelEventWatch(watch, this);
    }

    Area area() const override {
        const SDL_Surface* screen = window_ ? SDL_GetWindowSurface(window_) : nullptr;
        return rotation_.undone().turn(screen ? Area{0, 0, screen->w, screen->h} : size_);
    }

    int longest_texture_side() const override { return 16384; }

    void set_rotation(Rotation rotation) override {
        if (std::exchange(rotation_, rotation) != rotation) disturbed_ = true;
    }

    void clear(Colour colour) override {
        follow_window();
        colour.alpha = 255;
        easel_.clear(premultiplied(colour));
    }

    void clip(const Area& area) override {
        follow_window();
        clip_ = area;
    }

    void draw(const Texture& texture, const Quad& quad) override {
        const auto& storage = static_cast<const InMemory&>(*texture.storage);
        easel_.add(storage.texels, quad, clip_);
    }

    void finish() override { easel_.picture(); }

    void present() override {
        const std::vector<Area>& changes = easel_.take_changes();
        SDL_Surface* screen = window_ ? SDL_GetWindowSurface(window_) : nullptr;
        if (!screen) return;
        sent_.clear();
        if (std::exchange(disturbed_, false)) {
            send(easel_.area(), *screen);
        } else {
            for (const Area& change : changes) send(change, *screen);
        }
        if (!sent_.empty()) SDL_UpdateWindowSurfaceRects(window_, sent_.data(), static_cast<int>(sent_.size()));
    }

    Bitmap read(const Area& area) override {
        follow_window();
        return easel_.picture().cut(area, area.width(), area.height());
    }

private:
    // A window that has been uncovered, moved or resized may have lost what it was sent.
    static int watch(void* canvas, SDL_Event* event) {
        if (event->type == SDL_WINDOWEVENT) static_cast<SoftwareCanvas*>(canvas)->disturbed_ = true;
        return 0;
    }

    std::unique_ptr<Texture::Storage> allocate(int width, int height) override {
        return std::make_unique<InMemory>(width, height, ++textures_made_);
    }

    void follow_window() {
        clip_ = area();
        size_ = rotation_.turn(clip_);
        if (clip_ != easel_.area()) easel_ = Easel(clip_.right, clip_.bottom);
    }

    // The easel stays upright, where its quickest ways of painting work, and only what has changed is turned.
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
        if (rotation_ == Rotation()) {
            copy(easel_.picture(), part);
        } else {
            const Bitmap turned = rotation_.turn(easel_.picture(), part);
            copy(turned, turned.area());
        }
        sent_.push_back(rect_of(place));
    }

    SDL_Window* window_ = nullptr;
    Area size_;  ///< Of the screen, for when there is none to ask.
    Rotation rotation_;
    Easel easel_;
    Area clip_;
    std::uint64_t textures_made_ = 0;
    bool disturbed_ = true;
    std::vector<SDL_Rect> sent_;
};

}  // namespace

std::unique_ptr<Canvas> software_canvas(SDL_Window& window) {
    // Left to itself, SDL would send the frame through the very OpenGL that was just turned down.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver == "x11" || driver == "emscripten") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (!SDL_GetWindowSurface(&window)) return nullptr;
    return std::make_unique<SoftwareCanvas>(window);
}

std::unique_ptr<Canvas> software_canvas(int width, int height) {
    return std::make_unique<SoftwareCanvas>(width, height);
}

}  // namespace turncoat
