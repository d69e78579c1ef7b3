// Flying by touch or mouse: a drag moves the player's flagship and fires, and buttons on the screen do the rest.
#pragma once

#include <array>
#include <optional>

#include "game/world.hpp"
#include "ui/screen.hpp"

namespace turncoat {

/// It makes only what a stick and buttons could, so the World and its replays know nothing of it.
class TouchControls {
public:
    TouchControls(const Services& services, TexturePool::Scope& textures);

    /// Call it once a tick. Returns the input with what the fingers do added to it.
    /// `under_way` is the sum of the sticks that have been given and not yet felt.
    TickInput apply(TickInput input, const World& world, bool can_rewind, Vec2 under_way = {});

    /// Nothing shows until the screen is touched or clicked, nor after a key is pressed.
    void draw(const DrawContext& frame) const;

private:
    /// What a finger does, which is settled by where it lands.
    enum class Job : std::uint8_t { none, fly, turn, sacrifice, focus, pause, rewind, go_on, give_up };

    /// The layer of the map for each job that has a button.
    static const std::array<std::pair<Job, std::string_view>, 8> buttons;

    struct Grip {
        Job job = Job::none;
        Vec2 place;  ///< In field units.
        int ticks = 0;
        float travel = 0;  ///< In field units too.
    };

    void show(const World& world, bool can_rewind);
    void show_hints(const World& world);
    Job job_at(const Pointer& pointer, Vec2 pixel);
    /// Returns how far the fingers that fly have moved, in field units.
    Vec2 follow(const Pointer& pointer);
    bool holds(Job job) const;
    void press_buttons(PlayerInput& hands, const Pointer& pointer, const World& world) const;
    void steer(PlayerInput& hands, Vec2 drag, Vec2 under_way, const World& world);

    Screen screen_;
    PlayerIndex seat_;
    Job tapped_ = Job::none;  ///< That of a finger which has just been lifted from where it landed.
    int offer_ticks_ = 0;
    std::array<Grip, std::tuple_size_v<decltype(Pointer::fingers)>> grips_{};
    std::optional<Vec2> goal_;  ///< Where the drag has put the flagship, which it may not yet have reached.
    bool in_use_;
    bool by_mouse_;
    bool focused_ = false;  ///< The button is a switch, because a mouse cannot hold it and drag.
};

}  // namespace turncoat
