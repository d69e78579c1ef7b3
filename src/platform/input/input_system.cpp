#include "platform/input/input_system.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <span>
#include <utility>

#include "platform/input/device_state.hpp"
#include "platform/input/gamepad.hpp"
#include "platform/input/rebinding.hpp"

namespace turncoat {
namespace {

constexpr std::array<std::pair<Action, Button>, 4> play_buttons{{{Action::fire, Button::fire},
                                                                 {Action::turn, Button::turn},
                                                                 {Action::sacrifice, Button::sacrifice},
                                                                 {Action::focus, Button::focus}}};

/// Turns what a button did into whether it is down this tick, leaving a tick's gap between any two presses.
class ButtonLatch {
public:
    bool next(const ButtonReading& reading) {
        const bool pressed_again = down_ && reading.pressed && !reading.steady;
        down_ = !pressed_again && (reading.active() || owed_);
        owed_ = pressed_again;
        return down_;
    }

    /// In place of `next`, for a button that one press holds down and another lets go.
    bool toggle(const ButtonReading& reading) {
        down_ = down_ != reading.pressed;
        return down_;
    }

private:
    bool down_ = false;
    bool owed_ = false;
};

/// Turns a held direction into a press now and then.
class KeyRepeater {
public:
    bool next(const ButtonReading& reading) {
        if (reading.pressed || !reading.steady) {
            wait_ = InputSystem::repeat_delay;
            return reading.pressed;
        }
        if (--wait_ > 0) return false;
        wait_ = InputSystem::repeat_interval;
        return true;
    }

private:
    int wait_ = 0;
};

/// -1, 0 or 1. Of two opposite keys the later wins.
float axis(const ButtonReading& negative, const ButtonReading& positive) {
    if (negative.latest == positive.latest) return 0;
    return positive.latest > negative.latest ? 1 : -1;
}

bool is_for_menus(Action action) {
    return action == Action::confirm || action == Action::back || action == Action::extra;
}

/// The other buttons act once, when they are pressed.
bool lasts_while_held(Action button) {
    return button == Action::fire || button == Action::focus;
}

/// The devices that one player, or a menu, listens to.
struct DeviceGroup {
    const BindingScheme* scheme;
    const ButtonStates* keyboard;
    std::span<const DeviceState::Port> ports;
    /// Whether what was held when the scene changed steers, fires and focuses.
    bool resumed = false;

    ButtonReading read(Action action) const {
        const Binding& binding = (*scheme)[action];
        const auto reader = resumed && lasts_while_held(action) ? &ButtonStates::read_with_held : &ButtonStates::read;
        ButtonReading all = (keyboard->*reader)(binding.keys);
        for (const auto& port : ports) {
            if (port.pad) all |= (port.pad->buttons.*reader)(binding.buttons);
        }
        return all;
    }

    /// Leaves out the axes, which steer by degrees.
    ButtonReading read_without_axes(Action direction) const {
        const Binding& binding = (*scheme)[direction];
        const auto reader = resumed ? &ButtonStates::read_with_held : &ButtonStates::read;
        ButtonReading all = (keyboard->*reader)(binding.keys);
        for (const auto& port : ports) {
            for (const int code : binding.buttons) {
                if (port.pad && !pad_codes::is_axis(code)) all |= (port.pad->buttons.*reader)(std::array{code});
            }
        }
        return all;
    }

    /// Keys and the d-pad if any is down, and otherwise the stick that is pushed furthest.
    Vec2 steering(float dead_zone) const {
        Vec2 way{axis(read_without_axes(Action::left), read_without_axes(Action::right)),
                 axis(read_without_axes(Action::up), read_without_axes(Action::down))};
        if (way != Vec2{}) return way;
        for (const auto& port : ports) {
            const Vec2 stick = port.pad ? port.pad->stick(*scheme, dead_zone) : Vec2{};
            if (length_squared(stick) > length_squared(way)) way = stick;
        }
        return way;
    }
};

/// What is remembered of one seat from tick to tick.
struct PlayerInputState {
    std::array<ButtonLatch, play_buttons.size()> latches{};
    std::uint64_t keys_last_used = 0;  ///< A moment.
    float rumble = 0;
    int rumble_ticks = 0;
};

}  // namespace

struct InputSystem::State {
    Keymap keymap = nullptr;
    FontMetrics fonts;
    Options options;
    Bindings bindings = Bindings::defaults();
    BindingScheme menus = menu_scheme(bindings[BindingProfile::solo]);
    DeviceState hardware;
    int players = 1;
    std::optional<PlayerIndex> lone_seat;
    std::array<PlayerInputState, seat_count> input_states{};
    std::array<KeyRepeater, 4> repeaters{};
    std::optional<KeyOrButton> pressed;
    bool resumed = false;

    DeviceGroup devices_of(PlayerIndex seat) const {
        if (players == 1) return {&bindings[BindingProfile::solo], &hardware.keyboard(), hardware.ports(), resumed};
        return {&bindings[seat == 0 ? BindingProfile::player1 : BindingProfile::player2], &hardware.keyboard(),
                hardware.ports().subspan(seat, 1), resumed};
    }

    /// Null unless the seat is played on a pad. One player's hands never change this for the other.
    const Gamepad* pad_of(PlayerIndex seat) const {
        if (players == 1) return seat == 0 || seat == lone_seat ? hardware.pad_last_used() : nullptr;
        const DeviceState::Port& own = hardware.ports()[seat];
        return own.pad && own.last_used >= input_states[seat].keys_last_used ? &*own.pad : nullptr;
    }

    bool toggles(Action action) const {
        return (action == Action::fire && options.toggle_fire) || (action == Action::focus && options.toggle_focus);
    }

    void let_go() {
        for (PlayerInputState& input_state : input_states) input_state.latches = {};
    }

    PlayerInput take_seat(PlayerIndex seat) {
        const DeviceGroup devices = devices_of(seat);
        PlayerInputState& input_state = input_states[seat];
        for (const Action action : actions_of(BindingProfile::player1)) {
            const ButtonReading keys = hardware.keyboard().read((*devices.scheme)[action].keys);
            if (players > 1) input_state.keys_last_used = std::max(input_state.keys_last_used, keys.latest);
        }

        PlayerInput controls;
        controls.steer(devices.steering(hardware.dead_zone()));
        for (std::size_t i = 0; i < play_buttons.size(); ++i) {
            const auto [action, button] = play_buttons[i];
            const ButtonReading reading = devices.read(action);
            const bool down =
                toggles(action) ? input_state.latches[i].toggle(reading) : input_state.latches[i].next(reading);
            // With auto-fire the key holds fire instead, so that a recruit can be spared.
            const bool reversed = action == Action::fire && options.auto_fire;
            if (down != reversed) controls.hold(button);
        }
        return controls;
    }

    std::optional<KeyOrButton> latest_press() const {
        if (const std::optional<int> key = hardware.keyboard().latest_press()) return {{DeviceType::keyboard, *key}};
        for (const DeviceState::Port& port : hardware.ports()) {
            const std::optional<int> button = port.pad ? port.pad->buttons.latest_press() : std::nullopt;
            if (button) return {{DeviceType::pad, *button}};
        }
        return std::nullopt;
    }

    MenuInput take_menu() {
        const DeviceGroup devices{&menus, &hardware.keyboard(), hardware.ports()};
        const auto step = [&](Action direction) {
            return repeaters[static_cast<std::size_t>(direction)].next(devices.read(direction));
        };
        return {.up = step(Action::up),
                .down = step(Action::down),
                .left = step(Action::left),
                .right = step(Action::right),
                .confirm = devices.read(Action::confirm).pressed,
                .back = devices.read(Action::back).pressed,
                .pause = devices.read(Action::pause).pressed,
                .rewind_held = devices.read(Action::rewind).active(),
                .extra = devices.read(Action::extra).pressed,
                .any = latest_press().has_value(),
                .typed = hardware.take_typed(),
                .composing = hardware.composing(),
                .restart = devices.read(Action::restart).pressed,
                .pointer = hardware.pointing().take()};
    }
};

InputSystem::InputSystem(Keymap keymap, FontMetrics fonts) : state_(std::make_unique<State>()) {
    state_->keymap = keymap;
    state_->fonts = std::move(fonts);
    configure({});
}

InputSystem::~InputSystem() = default;

bool InputSystem::press_waiting() {
    SDL_PumpEvents();
    std::array<SDL_Event, 16> keys{};
    const int count = SDL_PeepEvents(keys.data(), keys.size(), SDL_PEEKEVENT, SDL_KEYDOWN, SDL_KEYUP);
    const auto fresh = [](const SDL_Event& event) { return event.key.repeat == 0; };
    return std::any_of(keys.begin(), keys.begin() + std::max(count, 0), fresh) ||
           SDL_HasEvents(SDL_JOYHATMOTION, SDL_JOYBUTTONUP) == SDL_TRUE;
}

WindowEvents InputSystem::poll() {
    const WindowEvents events = state_->hardware.poll(state_->players);
    if (events.focus_lost || events.pad_lost) state_->let_go();
    return events;
}

TickInput InputSystem::take() {
    TickInput input{.menu = state_->take_menu()};
    for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
        if (seat < state_->players) input.play.seats[seat] = state_->take_seat(seat);
    }
    state_->pressed = state_->latest_press();
    for (PlayerInputState& input_state : state_->input_states)
        input_state.rumble_ticks = std::max(0, input_state.rumble_ticks - 1);
    state_->hardware.end_tick();
    return input;
}

std::optional<KeyOrButton> InputSystem::pressed() const {
    return state_->pressed;
}

void InputSystem::set_players(int players) {
    assert(players >= 1 && players <= seat_count);
    state_->players = players;
    state_->lone_seat.reset();
}

void InputSystem::set_lone_seat(PlayerIndex seat) {
    set_players(1);
    state_->lone_seat = seat;
}

std::optional<PlayerIndex> InputSystem::lone_seat() const {
    return state_->lone_seat;
}

void InputSystem::configure(const Options& options) {
    if (options.controls != state_->options.controls) {
        state_->bindings = bindings_of(options.controls);
        state_->menus = menu_scheme(state_->bindings[BindingProfile::solo]);
    }
    state_->options = options;
    state_->hardware.set_bound_keys(state_->bindings);
    state_->hardware.set_dead_zone(static_cast<float>(options.dead_zone) / 100);
}

std::vector<std::string> InputSystem::add_mappings(std::string_view text, const std::string& file) {
    std::vector<std::string> mistakes = add_pad_mappings(text, file);
    state_->hardware.plug_all();
    return mistakes;
}

void InputSystem::rumble(PlayerIndex seat, float strength, int ticks) {
    assert(seat < seat_count);
    const Gamepad* pad = state_->pad_of(seat);
    PlayerInputState& input_state = state_->input_states[seat];
    strength *= static_cast<float>(state_->options.rumble) / 100;
    if (pad == nullptr || !drives(seat) || strength <= 0 || ticks <= 0) return;
    if (input_state.rumble_ticks > 0 && input_state.rumble > strength) return;
    input_state.rumble = strength;
    input_state.rumble_ticks = ticks;
    pad->rumble(strength, ticks);
}

InputSystem::Kind InputSystem::in_use() const {
    return state_->hardware.pad_last_used() ? Kind::pad : state_->hardware.other_last_used();
}

void InputSystem::set_surface(Vec2 frame, int rotation) {
    state_->hardware.pointing().set_surface(frame, rotation);
}

void InputSystem::set_typing(bool typing) {
    state_->hardware.set_typing(typing);
}

void InputSystem::place_typing(const Rect& place) {
    SDL_Window* window = SDL_GetKeyboardFocus();
    if (window == nullptr) return;
    SDL_Point size{};
    SDL_GetWindowSize(window, &size.x, &size.y);
    const auto part = [](float share, int whole) { return static_cast<int>(share * static_cast<float>(whole)); };
    // NOLINTNEXTLINE(misc-const-correctness): before 2.24, SDL takes a pointer that is not const.
    SDL_Rect rect{part(place.min.x, size.x), part(place.min.y, size.y), part(place.size().x, size.x),
                  part(place.size().y, size.y)};
    SDL_SetTextInputRect(&rect);
}

void InputSystem::expect_touch() {
    state_->hardware.expect_touch();
}

bool InputSystem::binds_control() const {
    return state_->hardware.is_bound(SDL_SCANCODE_LCTRL) || state_->hardware.is_bound(SDL_SCANCODE_RCTRL);
}

void InputSystem::suppress_held() {
    state_->hardware.for_each([](ButtonStates& device) { device.suppress(); });
    state_->hardware.pointing().release_all();
    state_->let_go();
    state_->resumed = false;
}

void InputSystem::resume_held() {
    state_->resumed = true;
}

InputSystem::Steering InputSystem::steering(PlayerIndex seat) const {
    assert(seat < seat_count);
    if (state_->pad_of(seat)) return Steering::pad;
    const auto leads = [scheme = state_->devices_of(seat).scheme](Action direction, int key) {
        const std::vector<int>& keys = (*scheme)[direction].keys;
        return !keys.empty() && keys.front() == key;
    };
    const bool arrows = leads(Action::up, SDL_SCANCODE_UP) && leads(Action::down, SDL_SCANCODE_DOWN) &&
                        leads(Action::left, SDL_SCANCODE_LEFT) && leads(Action::right, SDL_SCANCODE_RIGHT);
    return arrows ? Steering::arrows : Steering::keys;
}

std::string InputSystem::label(Action action, PlayerIndex seat) const {
    assert(seat < seat_count);
    // A finger presses the prompt itself.
    if (in_use() == Kind::touch && (state_->players == 1 || is_for_menus(action))) return "•";
    const Gamepad* pad = is_for_menus(action) ? state_->hardware.pad_last_used() : state_->pad_of(seat);
    const BindingScheme& scheme =
        is_for_menus(action) || is_shared(action) ? state_->menus : *state_->devices_of(seat).scheme;
    const Binding& binding = scheme[action];
    for (const int button : binding.buttons) {
        if (pad != nullptr && pad->has(button)) return button_label(button, pad->markings());
    }
    for (const int key : binding.keys) {
        if (!state_->hardware.types(key)) return key_label(key, state_->keymap, state_->fonts);
    }
    return "–";
}

std::string InputSystem::label(KeyOrButton control) const {
    if (control.device_type == DeviceType::keyboard) return key_label(control.code, state_->keymap, state_->fonts);
    const DeviceState::Port& port =
        *std::ranges::max_element(state_->hardware.ports(), {}, &DeviceState::Port::last_used);
    return button_label(control.code, port.pad ? port.pad->markings() : ButtonLabelStyle::xbox);
}

bool InputSystem::pad_is_unmapped() const {
    const Gamepad* pad = state_->hardware.pad_last_used();
    return pad != nullptr && !pad->is_mapped();
}

std::string InputSystem::pad_name(PlayerIndex seat) const {
    assert(seat < seat_count);
    const DeviceState::Port& port = state_->hardware.ports()[seat];
    return port.pad ? port.pad->name() : "";
}

}  // namespace turncoat
