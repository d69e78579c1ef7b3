// Follows the mouse and the fingers on a touch screen.
#pragma once

#include <array>
#include <optional>
#include <utility>

#include "platform/input/pointer_input.hpp"
#include "platform/render/display_rotation.hpp"
#include "platform/sdl.hpp"

namespace turncoat {

class PointerTracker {
public:
    /// Returns whether it was a click or a touch, which makes that the device in use.
    bool handle(const SDL_Event& event);

    /// Forgets all that is down, so that letting go of it is no click.
    void release_all();

    /// `frame` is the size of what is drawn, in pixels, before it is turned `rotation` degrees clockwise.
    void set_surface(Vec2 frame, int rotation);

    /// What has happened since the last take.
    Pointer take();

private:
    /// A device, and a finger on it.
    using Contact = std::pair<SDL_TouchID, SDL_FingerID>;
    static constexpr Contact mouse{SDL_MOUSE_TOUCHID, 0};

    struct SideButton {
        bool down = false;
        bool pressed = false;
    };

    bool on_button(const SDL_MouseButtonEvent& button);
    bool on_finger(const SDL_TouchFingerEvent& finger);

    void land(Contact contact, Vec2 position);
    void move(Contact contact, Vec2 position);
    void lift(Contact contact, Vec2 position);
    std::optional<std::size_t> place_of(Contact contact) const;

    /// From shares of the window's width and height.
    Vec2 in_frame(Vec2 share) const;
    Vec2 in_frame(Uint32 window, int x, int y) const;

    Vec2 frame_;
    DisplayRotation rotation_;

    Pointer now_;
    std::array<Contact, std::tuple_size_v<decltype(Pointer::fingers)>> contacts_{};  ///< Of the fingers that are down.
    std::optional<std::size_t> first_;  ///< The finger that went down when no other was.
    bool strayed_ = false;              ///< It has gone too far to be a click.
    float notches_ = 0;                 ///< Of scrolling, with the part of one that has not yet been taken.
    SideButton right_;
    SideButton middle_;
};

}  // namespace turncoat
