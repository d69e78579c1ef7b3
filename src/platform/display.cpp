#include "platform/display.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <optional>
#include <string>
#include <utility>

#include "core/file.hpp"
#include "platform/canvas.hpp"

namespace turncoat {
namespace {

using OwnedWindow = Owned<SDL_Window, SDL_DestroyWindow>;

constexpr SDL_Point usual_size{1280, 720};
constexpr SDL_Point least_size{640, 480};

/// With no desktop to be found, SDL settles for a driver that shows nothing, and calls that success.
bool fell_back_to_nothing() {
    const char* asked_for = SDL_getenv("SDL_VIDEODRIVER");
    if (asked_for && *asked_for != '\0') return false;
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

SDL_Point size_for_desktop() {
    SDL_Rect desktop{};
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) return usual_size;
    return {std::clamp(desktop.w, least_size.x, usual_size.x), std::clamp(desktop.h, least_size.y, usual_size.y)};
}

OwnedWindow hidden_window(std::string_view title) {
    const SDL_Point size = size_for_desktop();
    OwnedWindow window(SDL_CreateWindow(std::string(title).c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                        size.x, size.y,
                                        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (!window) throw NoDisplay(with_sdl_reason("cannot open a window"));
    SDL_SetWindowMinimumSize(window.get(), least_size.x, least_size.y);
    return window;
}

}  // namespace

// In the order of their making, so that each ends before what it depends on.
struct Display::Parts {
    std::optional<Subsystem> video;
    OwnedWindow window;
    std::unique_ptr<Canvas> canvas;
    bool accelerated = false;

    bool window_is(Uint32 flags) const { return window && (SDL_GetWindowFlags(window.get()) & flags) != 0; }
};

Display::Display(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Display::Display(Display&& other) noexcept = default;
Display& Display::operator=(Display&& other) noexcept = default;
Display::~Display() = default;

Display Display::window(std::string_view title) {
    // Without this Windows stretches a blurred window over a dense screen. Older SDLs have no name for the hint.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");

#ifdef __linux__
    // Wayland cannot be reached without one of these, and its library says so on standard error if it is tried.
    if (!SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("WAYLAND_DISPLAY")) SDL_SetHint("SDL_VIDEODRIVER", "x11,kmsdrm");
#endif

    auto parts = std::make_unique<Parts>();
    if (!parts->video.emplace(SDL_INIT_VIDEO).running()) throw NoDisplay(with_sdl_reason("there is no display"));
    if (fell_back_to_nothing()) throw NoDisplay("there is no display to open a window on");
    // Otherwise an input method swallows the letter keys, or a held one brings up a list of accents.
    SDL_StopTextInput();

    parts->window = hidden_window(title);
    parts->canvas = gpu_canvas(*parts->window);
    parts->accelerated = parts->canvas != nullptr;
    if (!parts->accelerated) {
        // The attempt may have left the window set up for OpenGL.
        parts->window.reset();
        parts->window = hidden_window(title);
        parts->canvas = software_canvas(*parts->window);
    }
    if (!parts->canvas) throw NoDisplay(with_sdl_reason("cannot draw in a window"));
    SDL_ShowWindow(parts->window.get());
    return Display(std::move(parts));
}

Display Display::offscreen(int width, int height) {
    constexpr int longest = 16384;
    if (std::min(width, height) < 1 || std::max(width, height) > longest) {
        throw Error(fmt::format("cannot draw a picture of {}x{}: each side must be 1 to {}", width, height, longest));
    }
    auto parts = std::make_unique<Parts>();
    parts->canvas = software_canvas(width, height);
    return Display(std::move(parts));
}

Vec2 Display::size() const {
    const Area area = parts_->canvas->area();
    return {static_cast<float>(area.width()), static_cast<float>(area.height())};
}

bool Display::minimised() const {
    return parts_->window_is(SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

bool Display::accelerated() const {
    return parts_->accelerated;
}

int Display::refresh_rate() const {
    SDL_DisplayMode mode{};
    if (parts_->window) SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(parts_->window.get()), &mode);
    return mode.refresh_rate;
}

void Display::clear(Colour colour) {
    parts_->canvas->clear(colour);
}

void Display::present() {
    parts_->canvas->present();
}

Colour Display::pixel(int x, int y) const {
    assert(x >= 0 && y >= 0 && x < parts_->canvas->area().right && y < parts_->canvas->area().bottom);
    return Colour::rgb(*parts_->canvas->read({x, y, x + 1, y + 1}).row(0));
}

Bitmap Display::picture() const {
    return parts_->canvas->read(parts_->canvas->area());
}

void Display::save_png(const std::filesystem::path& path) const {
    Bitmap frame = picture();
    replace_file(path, png_of(frame, SDL_PIXELFORMAT_RGB888));
}

void Display::toggle_fullscreen() {
    if (!parts_->window) return;
    const bool entering = !fullscreen();
    SDL_SetWindowFullscreen(parts_->window.get(), entering ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_ShowCursor(fullscreen() ? SDL_DISABLE : SDL_ENABLE);
}

bool Display::fullscreen() const {
    return parts_->window_is(SDL_WINDOW_FULLSCREEN);
}

void Display::set_icon(std::string_view svg) {
    if (!parts_->window) return;
    const Owned<SDL_RWops, SDL_RWclose> stream(stream_over(svg));
    const OwnedSurface icon(stream ? IMG_LoadSizedSVG_RW(stream.get(), 128, 128) : nullptr);
    if (!icon) throw Error(with_sdl_reason("cannot read the window's icon"));
    SDL_SetWindowIcon(parts_->window.get(), icon.get());
}

Canvas& Display::canvas() {
    return *parts_->canvas;
}

}  // namespace turncoat
