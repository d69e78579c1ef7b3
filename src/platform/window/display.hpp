// Where frames go: a window, or a picture in memory.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/colour.hpp"
#include "core/error.hpp"
#include "core/vec2.hpp"
#include "platform/image/bitmap.hpp"

namespace turncoat {

class RenderBackend;

class NoDisplay : public Error {
public:
    using Error::Error;
};

/// Must outlive the texture pools and renderers that are made from it. Moving it does not disturb them.
class Display {
public:
    /// Resizable, and drawn by the GPU if there is a real one. Throws NoDisplay if nobody could see it.
    /// SDL_RENDER_DRIVER=software or =opengl overrules the choice of who draws.
    /// It opens at `remembered`, in the desktop's points, as far as today's monitors allow.
    static Display window(std::string_view title, const Area& remembered = {}, bool fullscreen = false);
    /// Drawn in software, with no need of a video driver. Throws an Error unless each side is 1 to 16384.
    static Display offscreen(int width, int height);

    Display(Display&& other) noexcept;
    Display& operator=(Display&& other) noexcept;
    ~Display();

    /// Of the frame, before it is rotated. In pixels, which on a dense screen are more than the desktop's points.
    Vec2 size() const;
    bool minimised() const;
    bool accelerated() const;
    /// Of the screen that the window is on, in hertz. 0 if there is none, or it does not say.
    int refresh_rate() const;

    /// Where the window stands, in the desktop's points. Nothing while it fills the screen or is minimised.
    std::optional<Area> place() const;

    /// Turns the frames that follow clockwise, by a multiple of 90 degrees.
    void set_rotation(int degrees);
    int rotation() const;
    /// Only a GPU can wait for the screen's refresh.
    void set_vsync(bool vsync);
    bool vsync() const;

    /// Starts a frame.
    void clear(Colour colour);
    /// Does the drawing that has been put off, which `present` would otherwise do.
    void finish();
    /// How many batches the frame has sent to the GPU so far. In software, none.
    int draw_calls() const;
    /// Shows the frame. It may wait for the screen's refresh, and may not: the caller keeps the pace.
    void present();

    /// These read the frame being drawn, upright, so call them before `present`.
    Colour pixel(int x, int y) const;
    Bitmap picture() const;
    void save_png(const std::filesystem::path& path) const;

    /// With no window, these do nothing.
    void set_fullscreen(bool fullscreen);
    bool fullscreen() const;
    void show_cursor(bool shown);
    void set_title(const std::string& title);
    void set_icon(std::string_view svg);

    RenderBackend& backend();

private:
    struct Parts;
    explicit Display(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace turncoat
