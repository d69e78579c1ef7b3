// Where frames go: a window, or a picture in memory.
#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "core/colour.hpp"
#include "core/error.hpp"
#include "core/vec2.hpp"
#include "platform/bitmap.hpp"

namespace turncoat {

class Canvas;

class NoDisplay : public Error {
public:
    using Error::Error;
};

/// Must outlive the texture pools and renderers that are made from it. Moving it does not disturb them.
class Display {
public:
    /// Resizable, and drawn by the GPU if there is a real one. Throws NoDisplay if nobody could see it.
    /// SDL_RENDER_DRIVER=software or =opengl overrules the choice of who draws.
    static Display window(std::string_view title);
    /// Drawn in software, with no need of a video driver. Throws an Error unless each side is 1 to 16384.
    static Display offscreen(int width, int height);

    Display(Display&& other) noexcept;
    Display& operator=(Display&& other) noexcept;
    ~Display();

    /// In pixels, which on a dense screen are more than the desktop's points.
    Vec2 size() const;
    bool minimised() const;
    bool accelerated() const;
    /// Of the screen that the window is on, in hertz. 0 if there is none, or it does not say.
    int refresh_rate() const;

    /// Starts a frame.
    void clear(Colour colour);
    /// Shows the frame. It may wait for the screen's refresh, and may not: the caller keeps the pace.
    void present();

    /// These read the frame being drawn, so call them before `present`.
    Colour pixel(int x, int y) const;
    Bitmap picture() const;
    void save_png(const std::filesystem::path& path) const;

    /// With no window, these do nothing.
    void toggle_fullscreen();
    bool fullscreen() const;
    void set_icon(std::string_view svg);

    Canvas& canvas();

private:
    struct Parts;
    explicit Display(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace turncoat
