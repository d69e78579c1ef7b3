// The part of the HUD that lies over the field: announcements, key prompts and the boss's bar.
#pragma once

#include <string_view>

#include "game/world.hpp"
#include "scenes/ui/screen.hpp"

namespace turncoat {

class Banners {
public:
    /// `field_area` is where the screen shows the field.
    Banners(const Services& services, Screen& screen, Rect field_area);

    void observe(const World& world, std::span<const Event> events);

    /// Takes down what is up, and lets the World's present stage pass unannounced.
    void clear(const World& world);

private:
    Piece announce(std::string_view banner, int ticks);
    void announce_events(const World& world, std::span<const Event> events);
    void show_prompts(const World& world) const;
    void show_boss(const World& world) const;

    const Services* services_;
    Piece overlay_;
    Rect field_area_;
    int stage_announced_ = 0;
    int age_ = 0;
    int life_ = 0;
};

}  // namespace turncoat
