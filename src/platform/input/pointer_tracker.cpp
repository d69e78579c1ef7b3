#include "platform/input/pointer_tracker.hpp"

#include <span>

namespace turncoat {
namespace {

// As shares of the frame's shorter side. A notch is about a row of a list, so that the list follows the finger.
constexpr float click_reach = 0.03f;
constexpr float notch = 0.06f;

// A trackpad reports its fingers too, but they are nowhere on the screen, and it moves the mouse as well.
bool on_screen(SDL_TouchID device) {
    // SDL crashes if it is asked about a device that it does not know, before there is a window.
    for (int index = 0; index < SDL_GetNumTouchDevices(); ++index) {
        if (SDL_GetTouchDevice(index) == device && SDL_GetTouchDeviceType(device) > SDL_TOUCH_DEVICE_DIRECT)
            return false;
    }
    return device != SDL_MOUSE_TOUCHID;
}

// A finger that came and went within this tick keeps its place until it has been taken.
std::size_t first_vacant(std::span<const Finger> fingers) {
    std::size_t place = 0;
    while (place < fingers.size() && (fingers[place].down || fingers[place].landed)) ++place;
    return place;
}

}  // namespace

// SDL repeats each touch as a mouse event, and can do the reverse. It marks both with an id of their own.
bool PointerTracker::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_MOUSEMOTION:
            if (event.motion.which != SDL_TOUCH_MOUSEID)
                move(mouse, in_frame(event.motion.windowID, event.motion.x, event.motion.y));
            return false;
        case SDL_MOUSEWHEEL:
            // The direction is left as the player's desktop has it.
            if (event.wheel.which == SDL_TOUCH_MOUSEID) return false;
            notches_ -= static_cast<float>(event.wheel.y);
            now_.touch = false;
            return false;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return event.button.which != SDL_TOUCH_MOUSEID && on_button(event.button);
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP: return on_screen(event.tfinger.touchId) && on_finger(event.tfinger);
        default: return false;
    }
}

bool PointerTracker::on_button(const SDL_MouseButtonEvent& button) {
    const bool down = button.type == SDL_MOUSEBUTTONDOWN;
    const Vec2 position = in_frame(button.windowID, button.x, button.y);
    if (button.button == SDL_BUTTON_LEFT && down) {
        land(mouse, position);
    } else if (button.button == SDL_BUTTON_LEFT) {
        lift(mouse, position);
    } else if (button.button == SDL_BUTTON_RIGHT || button.button == SDL_BUTTON_MIDDLE) {
        SideButton& side = button.button == SDL_BUTTON_RIGHT ? right_ : middle_;
        side = {down, side.pressed || down};
    }
    return down;
}

bool PointerTracker::on_finger(const SDL_TouchFingerEvent& finger) {
    const Contact contact{finger.touchId, finger.fingerId};
    const Vec2 position = in_frame({finger.x, finger.y});
    if (finger.type == SDL_FINGERDOWN) land(contact, position);
    if (finger.type == SDL_FINGERMOTION) move(contact, position);
    if (finger.type == SDL_FINGERUP) lift(contact, position);
    return finger.type == SDL_FINGERDOWN;
}

void PointerTracker::land(Contact contact, Vec2 position) {
    const std::size_t place = place_of(contact).value_or(first_vacant(now_.fingers));
    if (place == now_.fingers.size()) return;

    const bool alone = first_ == place || std::ranges::none_of(now_.fingers, &Finger::down);
    contacts_[place] = contact;
    now_.fingers[place] = {position, position, true, true};
    if (!alone) return;
    first_ = place;
    strayed_ = false;
    notches_ = 0;
    now_.pressed = true;
    now_.touch = contact != mouse;
    if (!now_.released) now_.position = now_.origin = position;
}

void PointerTracker::move(Contact contact, Vec2 position) {
    const std::optional<std::size_t> place = place_of(contact);
    const Vec2 from = place ? std::exchange(now_.fingers[*place].position, position) : position;
    if (first_ ? place != first_ : contact != mouse) return;

    now_.moved = true;
    // A click stays where it was made, however far the mouse has gone on before it is taken.
    if (!now_.released) {
        now_.position = position;
        now_.touch = contact != mouse;
    }
    if (!place) return;
    const float side = std::min(frame_.x, frame_.y);
    const Vec2 way = position - now_.fingers[*place].origin;
    strayed_ = strayed_ || length(way) > side * click_reach;
    if (now_.touch && strayed_ && std::abs(way.y) > std::abs(way.x)) notches_ += (from.y - position.y) / (side * notch);
}

void PointerTracker::lift(Contact contact, Vec2 position) {
    const std::optional<std::size_t> place = place_of(contact);
    if (!place) return;
    if (position != now_.fingers[*place].position) move(contact, position);
    now_.fingers[*place].down = false;
    if (place != first_) return;
    first_.reset();
    now_.released = true;
    now_.clicked = now_.clicked || !strayed_;
}

std::optional<std::size_t> PointerTracker::place_of(Contact contact) const {
    for (std::size_t place = 0; place < contacts_.size(); ++place) {
        if (now_.fingers[place].down && contacts_[place] == contact) return place;
    }
    return std::nullopt;
}

void PointerTracker::release_all() {
    now_ = {};
    first_.reset();
    notches_ = 0;
    right_ = middle_ = {};
}

void PointerTracker::set_surface(Vec2 frame, int rotation) {
    // What is down was measured in the old frame, and would seem to leap.
    if (frame != frame_) release_all();
    frame_ = frame;
    rotation_ = DisplayRotation(rotation);
}

Vec2 PointerTracker::in_frame(Vec2 share) const {
    return rotation_.undone().turn(share, {1, 1}) * frame_;
}

// The mouse is measured in the window's own units, each of which is several pixels on a dense screen.
Vec2 PointerTracker::in_frame(Uint32 window, int x, int y) const {
    Vec2 size = rotation_.degrees() % 180 == 0 ? frame_ : Vec2{frame_.y, frame_.x};
    if (SDL_Window* found = SDL_GetWindowFromID(window)) {
        SDL_Point units{};
        SDL_GetWindowSize(found, &units.x, &units.y);
        size = {static_cast<float>(units.x), static_cast<float>(units.y)};
    }
    return in_frame({static_cast<float>(x) / std::max(size.x, 1.0f), static_cast<float>(y) / std::max(size.y, 1.0f)});
}

Pointer PointerTracker::take() {
    Pointer taken = now_;
    taken.held = first_.has_value();
    taken.wheel = static_cast<int>(notches_);
    taken.right_pressed = right_.pressed;
    taken.right_held = right_.down || right_.pressed;
    taken.middle_held = middle_.down || middle_.pressed;

    notches_ -= static_cast<float>(taken.wheel);
    right_.pressed = middle_.pressed = false;
    now_.moved = now_.pressed = now_.released = now_.clicked = false;
    for (Finger& finger : now_.fingers) finger = finger.down ? Finger{finger.position, finger.origin, true} : Finger{};
    if (first_) {
        now_.position = now_.fingers[*first_].position;
        now_.origin = now_.fingers[*first_].origin;
    }

    if (taken == Pointer{.position = taken.position, .origin = taken.origin, .touch = taken.touch}) return {};
    taken.frame = frame_;
    return taken;
}

}  // namespace turncoat
