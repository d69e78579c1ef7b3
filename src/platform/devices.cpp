#include "platform/devices.hpp"

#include <array>
#include <cassert>
#include <span>
#include <utility>

#include "platform/hardware.hpp"

namespace turncoat {
namespace {

constexpr std::array<std::pair<Action, Button>, 4> play_buttons{{{Action::fire, Button::fire},
                                                                 {Action::turn, Button::turn},
                                                                 {Action::sacrifice, Button::sacrifice},
                                                                 {Action::focus, Button::focus}}};

/// Turns what a button did into whether it is down this tick, leaving a tick's gap between any two presses.
class Latch {
public:
    bool next(const Reading& reading) {
        const bool pressed_again = down_ && reading.pressed && !reading.steady;
        down_ = !pressed_again && (reading.active() || owed_);
        owed_ = pressed_again;
        return down_;
    }

private:
    bool down_ = false;
    bool owed_ = false;
};

/// Turns a held direction into a press now and then.
class Repeater {
public:
    bool next(const Reading& reading) {
        if (reading.pressed || !reading.steady) {
            wait_ = Devices::repeat_delay;
            return reading.pressed;
        }
        if (--wait_ > 0) return false;
        wait_ = Devices::repeat_interval;
        return true;
    }

private:
    int wait_ = 0;
};

/// -1, 0 or 1. Of two opposite keys the later wins.
float axis(const Reading& negative, const Reading& positive) {
    if (negative.latest == positive.latest) return 0;
    return positive.latest > negative.latest ? 1 : -1;
}

std::string key_label(int code) {
    const auto scancode = static_cast<SDL_Scancode>(code);
    switch (scancode) {
        case SDL_SCANCODE_ESCAPE: return "Esc";
        case SDL_SCANCODE_RETURN: return "Enter";
        case SDL_SCANCODE_LSHIFT: return "Shift";
        default: break;
    }
    // The layout is known only once there is a window.
    const std::string by_layout = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
    return by_layout.empty() ? SDL_GetScancodeName(scancode) : by_layout;
}

/// The devices that one player, or a menu, listens to.
struct Station {
    const Scheme* scheme;
    const Switches* keyboard;
    std::span<const Hardware::Port> ports;

    Reading read(Action action) const {
        const Binding& binding = (*scheme)[action];
        Reading all = keyboard->read(binding.keys);
        for (const auto& port : ports) {
            if (port.pad) all |= port.pad->buttons.read(binding.buttons);
        }
        return all;
    }

    Reading read_with_sticks(Action direction) const {
        Reading all = read(direction);
        for (const auto& port : ports) {
            if (port.pad) all |= port.pad->read_stick(direction);
        }
        return all;
    }

    /// Keys and the d-pad if any is down, and otherwise the stick that is pushed furthest.
    Vec2 steering(float dead_zone) const {
        Vec2 way{axis(read(Action::left), read(Action::right)), axis(read(Action::up), read(Action::down))};
        if (way != Vec2{}) return way;
        for (const auto& port : ports) {
            const Vec2 stick = port.pad ? port.pad->stick(dead_zone) : Vec2{};
            if (length_squared(stick) > length_squared(way)) way = stick;
        }
        return way;
    }
};

}  // namespace

struct Devices::State {
    Bindings bindings;
    Hardware hardware;
    int players = 1;
    std::array<std::array<Latch, play_buttons.size()>, seat_count> latches{};
    std::array<Repeater, 4> repeaters{};

    Station everyone() const { return {&bindings.solo, &hardware.keyboard(), hardware.ports()}; }

    Station station_of(Seat seat) const {
        if (players == 1) return everyone();
        return {&bindings.duet[seat], &hardware.keyboard(), hardware.ports().subspan(seat, 1)};
    }

    Controls take_controls(Seat seat) {
        const Station station = station_of(seat);
        Controls controls;
        controls.steer(station.steering(bindings.dead_zone));
        for (std::size_t i = 0; i < play_buttons.size(); ++i) {
            const auto [action, button] = play_buttons[i];
            if (latches[seat][i].next(station.read(action))) controls.hold(button);
        }
        return controls;
    }

    MenuInput take_menu() {
        const Station station = everyone();
        const auto step = [&](Action direction) {
            return repeaters[static_cast<std::size_t>(direction)].next(station.read_with_sticks(direction));
        };
        bool any = false;
        hardware.for_each([&any](const Switches& device) { any = any || device.any_pressed(); });
        return {.up = step(Action::up),
                .down = step(Action::down),
                .left = step(Action::left),
                .right = step(Action::right),
                .confirm = station.read(Action::confirm).pressed,
                .back = station.read(Action::back).pressed,
                .pause = station.read(Action::pause).pressed,
                .rewind_held = station.read(Action::rewind).active(),
                .extra = station.read(Action::extra).pressed,
                .any = any,
                .typed = hardware.take_typed(),
                .pointer = hardware.pointing().take()};
    }
};

Devices::Devices(Bindings bindings) : state_(std::make_unique<State>()) {
    set_bindings(std::move(bindings));
}

Devices::~Devices() = default;

WindowEvents Devices::poll() {
    const WindowEvents events = state_->hardware.poll(state_->players);
    if (events.focus_lost) state_->latches = {};
    return events;
}

TickInput Devices::take() {
    TickInput input{.menu = state_->take_menu()};
    for (Seat seat = 0; seat < seat_count; ++seat) {
        if (seat < state_->players) input.play.seats[seat] = state_->take_controls(seat);
    }
    state_->hardware.for_each([](Switches& device) { device.end_tick(); });
    return input;
}

void Devices::set_players(int players) {
    assert(players >= 1 && players <= seat_count);
    state_->players = players;
}

void Devices::set_bindings(Bindings bindings) {
    state_->bindings = std::move(bindings);
}

void Devices::configure(const Options& /*options*/) {}

void Devices::rumble(Seat /*seat*/, float /*strength*/, int /*ticks*/) {}

Devices::Kind Devices::in_use() const {
    return state_->hardware.pad_last_used() ? Kind::pad : Kind::keyboard;
}

void Devices::set_surface(Vec2 frame, int rotation) {
    state_->hardware.pointing().set_surface(frame, rotation);
}

void Devices::set_typing(bool typing) {
    state_->hardware.set_typing(typing);
}

void Devices::suppress_held() {
    state_->hardware.for_each([](Switches& device) { device.suppress(); });
    state_->latches = {};
}

Devices::Steering Devices::steering() const {
    if (state_->hardware.pad_last_used()) return Steering::pad;
    const std::vector<int>& up = (*state_->station_of(0).scheme)[Action::up].keys;
    return !up.empty() && up.front() == SDL_SCANCODE_UP ? Steering::arrows : Steering::keys;
}

std::string Devices::label(Action action, Seat seat) const {
    assert(seat < seat_count);
    const Station station = state_->station_of(seat);
    const Pad* pad = state_->hardware.pad_last_used();
    if (state_->players > 1) {
        // The other player's hands must not change this one's prompts.
        const Hardware::Port& own = station.ports.front();
        pad = own.pad && own.last_used != 0 ? &*own.pad : nullptr;
    }
    const Binding& binding = (*station.scheme)[action];
    if (pad && !binding.buttons.empty()) return pad->label(binding.buttons.front());
    for (const int key : binding.keys) {
        if (!state_->hardware.types(key)) return key_label(key);
    }
    return "";
}

}  // namespace turncoat
