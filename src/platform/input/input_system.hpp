// The keyboard, the pads and the window's events, read into one small record a tick.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/input/bindings.hpp"
#include "platform/input/key_names.hpp"
#include "platform/input/tick_input.hpp"

namespace turncoat {

struct Options;

class InputSystem {
public:
    /// A held direction repeats in menus after this many takes, and then at the interval.
    static constexpr int repeat_delay = 20;
    static constexpr int repeat_interval = 5;

    /// It starts with the default options. Labels keep to the letters that `fonts` has.
    explicit InputSystem(Keymap keymap = system_keymap, FontMetrics fonts = {});
    InputSystem(const InputSystem&) = delete;
    InputSystem& operator=(const InputSystem&) = delete;
    ~InputSystem();

    /// Whether the next `poll` will find a key or a pad's button going down or up.
    static bool press_waiting();

    /// Empties SDL's event queue.
    WindowEvents poll();

    /// What was held or tapped since the last take. The game sees a press only as a change from up to down, so a
    /// button that was released and pressed again between takes reads as up for one take, and as down for the next.
    TickInput take();

    /// The key, button or half of an axis that went down in the last take, whether it is bound or not.
    std::optional<KeyOrButton> pressed() const;

    /// With one, every device drives seat 0. With two, each seat has half of the keyboard, and a pad if one is there.
    void set_players(int players);

    /// For a run in which the other seat is not flown from here. The devices still come as seat 0's, as for one player.
    void set_lone_seat(PlayerIndex seat);
    std::optional<PlayerIndex> lone_seat() const;
    bool drives(PlayerIndex seat) const { return lone_seat().value_or(seat) == seat; }

    /// Takes the bindings, the dead zone, rumble, auto-fire and the toggles from the player's options.
    void configure(const Options& options);

    /// Takes the text of a gamecontrollerdb.txt, for the pads that are plugged in too. Returns what was wrong in it.
    std::vector<std::string> add_mappings(std::string_view text, const std::string& file);

    /// Shakes the pad that a seat is played on, if it is. Strength runs to 1, and none cuts a stronger one short.
    void rumble(PlayerIndex seat, float strength, int ticks);

    /// `frame` is the size of what is drawn, in pixels, before it is turned `rotation` degrees clockwise.
    void set_surface(Vec2 frame, int rotation);

    enum class Kind : std::uint8_t { keyboard, pad, mouse, touch };
    Kind in_use() const;
    /// Until something else is used.
    void expect_touch();

    bool binds_control() const;

    /// While it is on, the keys that write do only that, into `MenuInput::typed`, and labels name other keys.
    void set_typing(bool typing);
    /// Tells an input method where the words are, in shares of the frame, so that its list opens beside them.
    static void place_typing(const Rect& place);

    /// Keys and buttons that are down now count for nothing until they are released, and the toggles go off.
    void suppress_held();
    /// Lets those of them steer, fire and focus after all. They still do nothing else, in play or in menus.
    void resume_held();

    /// What to press, on the device that the seat last used: "X", "Space", "RB". A dash if nothing is bound.
    std::string label(Action action, PlayerIndex seat = 0) const;
    /// What is printed on it, in the keyboard's present layout or on the pad last used.
    std::string label(KeyOrButton control) const;

    /// Whether the device in use is a joystick whose buttons SDL has no names for.
    bool pad_is_unmapped() const;

    /// Of the pad that a seat has when two play. Empty if it has none.
    std::string pad_name(PlayerIndex seat) const;

    /// What a prompt should call the four directions together. With `keys`, it names each by its label.
    enum class Steering : std::uint8_t { arrows, keys, pad };
    Steering steering(PlayerIndex seat = 0) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace turncoat
