// Which sound each of the World's events makes.
#pragma once

#include <vector>

#include "game/world.hpp"
#include "ui/screen.hpp"

namespace turncoat {

class GameplaySounds {
public:
    GameplaySounds(const Services& services, TexturePool::Scope& textures);

    /// Plays the latest tick's events, each panned to where it happened. Call it once for a tick.
    void play(const World& world) { play(world, world.events()); }
    void play(const World& world, std::span<const Event> events);

private:
    void play_if_present(std::string_view name, float pan);
    void play_weapon(const Event& event, const World& world) const;
    void play_turn_ready(const World& world);

    Screen screen_;
    Audio* audio_;
    std::vector<Name> weapon_sounds_;  ///< Those that are installed. A replay may name others, and they are silent.
    std::array<bool, seat_count> could_afford_turning_{true, true};
    std::array<std::int64_t, seat_count> ready_at_{-ticks_per_second, -ticks_per_second};
    std::int64_t tick_heard_ = -1;
};

}  // namespace turncoat
