#include "platform/window/display.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <utility>
#include <vector>

#include "core/file.hpp"
#include "platform/browser.hpp"
#include "platform/render/render_backend.hpp"
#include "platform/window/window_placement.hpp"

namespace turncoat {
namespace {

using OwnedWindow = Owned<SDL_Window, SDL_DestroyWindow>;

/// With no desktop to be found, SDL settles for a driver that shows nothing, and calls that success.
bool fell_back_to_nothing() {
    const char* asked_for = SDL_getenv("SDL_VIDEODRIVER");
    if (asked_for && *asked_for != '\0') return false;
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

Area area_of(const SDL_Rect& rect) {
    return {rect.x, rect.y, rect.x + rect.w, rect.y + rect.h};
}

/// Less their task bars.
std::vector<Area> monitors() {
    std::vector<Area> all;
    for (int index = 0; index < SDL_GetNumVideoDisplays(); ++index) {
        SDL_Rect usable{};
        if (SDL_GetDisplayUsableBounds(index, &usable) == 0) all.push_back(area_of(usable));
    }
    return all;
}

OwnedWindow hidden_window(std::string_view title, const Area& place, Uint32 density = SDL_WINDOW_ALLOW_HIGHDPI) {
    OwnedWindow window(SDL_CreateWindow(std::string(title).c_str(), place.left, place.top, place.width(),
                                        place.height(), SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | density));
    if (!window) throw NoDisplay(with_sdl_reason("cannot open a window"));
    // A page is the size that it is.
    if (!browser::hosts_the_game) SDL_SetWindowMinimumSize(window.get(), least_window.width(), least_window.height());
    return window;
}

}  // namespace

// In the order of their making, so that each ends before what it depends on.
struct Display::Parts {
    std::optional<Subsystem> video;
    OwnedWindow window;
    std::unique_ptr<RenderBackend> backend;
    bool accelerated = false;
    bool vsync = true;
    DisplayRotation rotation;

    bool window_is(Uint32 flags) const { return window && (SDL_GetWindowFlags(window.get()) & flags) != 0; }
};

Display::Display(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Display::Display(Display&& other) noexcept = default;
Display& Display::operator=(Display&& other) noexcept = default;
Display::~Display() = default;

Display Display::window(std::string_view title, const Area& remembered, bool fullscreen) {
    // Without this Windows stretches a blurred window over a dense screen. Older SDLs have no name for the hint.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    // Or Windows would hide the list from which an input method's words are picked.
    SDL_SetHint("SDL_IME_SHOW_UI", "1");

#ifdef __linux__
    // Wayland cannot be reached without one of these, and its library says so on standard error if it is tried.
    if (!SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("WAYLAND_DISPLAY")) SDL_SetHint("SDL_VIDEODRIVER", "x11,kmsdrm");
#endif

    auto parts = std::make_unique<Parts>();
    if (!parts->video.emplace(SDL_INIT_VIDEO).running()) throw NoDisplay(with_sdl_reason("there is no display"));
    if (fell_back_to_nothing()) throw NoDisplay("there is no display to open a window on");
    // Otherwise an input method swallows the letter keys, or a held one brings up a list of accents.
    SDL_StopTextInput();

    const Area place = place_window(remembered, monitors());
    parts->window = hidden_window(title, place);
    parts->backend = gpu_backend(*parts->window);
    parts->accelerated = parts->backend != nullptr;
    if (!parts->accelerated) {
        // The attempt may have left the window set up for OpenGL.
        parts->window.reset();
        // On a dense page, SDL would put a frame from memory in one corner.
        parts->window = browser::hosts_the_game ? hidden_window(title, place, 0) : hidden_window(title, place);
        parts->backend = software_backend(*parts->window);
    }
    if (!parts->backend) throw NoDisplay(with_sdl_reason("cannot draw in a window"));
    SDL_ShowWindow(parts->window.get());
    // X11 put the frame's corner there, so the window would creep down by its title bar at every launch. SDL allows
    // for the frame once an event has told it the size.
    SDL_PumpEvents();
    SDL_SetWindowPosition(parts->window.get(), place.left, place.top);
    Display display(std::move(parts));
    display.set_fullscreen(fullscreen);
    return display;
}

Display Display::offscreen(int width, int height) {
    constexpr int longest = 16384;
    if (std::min(width, height) < 1 || std::max(width, height) > longest) {
        throw Error(fmt::format("cannot draw a picture of {}x{}: each side must be 1 to {}", width, height, longest));
    }
    auto parts = std::make_unique<Parts>();
    parts->backend = software_backend(width, height);
    return Display(std::move(parts));
}

Vec2 Display::size() const {
    const Area area = parts_->backend->area();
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

std::optional<Area> Display::place() const {
    if (browser::hosts_the_game || !parts_->window || fullscreen() || minimised()) return std::nullopt;
    SDL_Rect rect{};
    SDL_GetWindowPosition(parts_->window.get(), &rect.x, &rect.y);
    SDL_GetWindowSize(parts_->window.get(), &rect.w, &rect.h);
    return area_of(rect);
}

void Display::set_rotation(int degrees) {
    parts_->rotation = DisplayRotation(degrees);
    parts_->backend->set_rotation(parts_->rotation);
}

int Display::rotation() const {
    return parts_->rotation.degrees();
}

void Display::set_vsync(bool vsync) {
    // A browser shows frames only at the refresh, and SDL would have it run the game flat out between them.
    if (std::exchange(parts_->vsync, vsync) != vsync && !browser::hosts_the_game) parts_->backend->set_vsync(vsync);
}

bool Display::vsync() const {
    return parts_->vsync;
}

void Display::clear(Colour colour) {
    parts_->backend->clear(colour);
}

void Display::finish() {
    parts_->backend->finish();
}

int Display::draw_calls() const {
    return parts_->backend->draw_calls();
}

void Display::present() {
    parts_->backend->present();
}

Colour Display::pixel(int x, int y) const {
    assert(x >= 0 && y >= 0 && x < parts_->backend->area().right && y < parts_->backend->area().bottom);
    return Colour::rgb(*parts_->backend->read({x, y, x + 1, y + 1}).row(0));
}

Bitmap Display::picture() const {
    return parts_->backend->read(parts_->backend->area());
}

void Display::save_png(const std::filesystem::path& path) const {
    Bitmap frame = picture();
    write_file(path, png_of(frame, SDL_PIXELFORMAT_RGB888));
}

void Display::set_fullscreen(bool fullscreen) {
    if (!parts_->window) return;
    if constexpr (browser::hosts_the_game) {
        browser::set_fullscreen(fullscreen);
    } else {
        SDL_SetWindowFullscreen(parts_->window.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

bool Display::fullscreen() const {
    if constexpr (browser::hosts_the_game) return parts_->window && browser::fullscreen();
    return parts_->window_is(SDL_WINDOW_FULLSCREEN);
}

void Display::show_cursor(bool shown) {
    if (parts_->window) SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void Display::set_title(const std::string& title) {
    if (parts_->window) SDL_SetWindowTitle(parts_->window.get(), title.c_str());
}

void Display::set_icon(std::string_view svg) {
    if (!parts_->window) return;
    const Owned<SDL_RWops, SDL_RWclose> stream(stream_over(svg));
    const OwnedSurface icon(stream ? IMG_LoadSizedSVG_RW(stream.get(), 128, 128) : nullptr);
    if (!icon) throw Error(with_sdl_reason("cannot read the window's icon"));
    SDL_SetWindowIcon(parts_->window.get(), icon.get());
}

RenderBackend& Display::backend() {
    return *parts_->backend;
}

}  // namespace turncoat
