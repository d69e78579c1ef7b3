// Keeps the window, the sound and the input devices as the player's options say, and the options up with the window.
#pragma once

#include <chrono>
#include <optional>

#include "platform/audio/audio.hpp"
#include "platform/input/input_system.hpp"
#include "platform/window/display.hpp"
#include "profile/settings.hpp"

namespace turncoat {

/// A window as the player last left it.
Display open_window(std::string_view title, const Options& options);

class OptionsApplier {
public:
    /// A window that is being dragged would otherwise write the settings sixty times a second.
    static constexpr std::chrono::seconds rest_before_saving{1};

    /// Applies the options at once.
    OptionsApplier(Settings& settings, Display& display, Audio& audio, InputSystem& devices);
    OptionsApplier(const OptionsApplier&) = delete;
    OptionsApplier& operator=(const OptionsApplier&) = delete;
    ~OptionsApplier() { save_place(); }

    /// Call it once a tick, after whatever may change an option.
    void update(std::chrono::nanoseconds now, const MenuInput& input);

    void toggle_fullscreen();

private:
    void apply();
    void follow_place(std::chrono::nanoseconds now);
    void save_place();

    Settings& settings_;
    Display& display_;
    Audio& audio_;
    InputSystem& devices_;
    Options applied_;
    Area place_;
    std::optional<std::chrono::nanoseconds> moved_at_;  ///< Until that move is saved.
};

}  // namespace turncoat
