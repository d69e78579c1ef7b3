// A World made from the shipped files, with a pilot in its first seat.
#pragma once

#include <memory>
#include <string_view>

#include "content/gameplay/gameplay.hpp"
#include "game/world.hpp"
#include "pilot/pilot.hpp"

namespace turncoat {

inline constexpr int second = ticks_per_second;

inline World shipped_world(const RunOptions& options = {}) {
    return {load_gameplay(Vfs(TURNCOAT_TEST_ASSETS)).definitions, options};
}

struct Flight {
    static constexpr int ten_minutes = 600 * ticks_per_second;

    explicit Flight(std::string_view name, const RunOptions& options = {})
        : world(shipped_world(options)), pilot(make_pilot(name, 0, options.seed)) {}

    bool under_way() const { return world.result == Result::running && world.tick() < ten_minutes; }

    PlayerInput step() {
        const PlayerInput controls = pilot->fly(world);
        world.step({{controls}});
        return controls;
    }

    void run(int ticks) {
        for (int i = 0; i < ticks; ++i) step();
    }

    Result finish() {
        while (under_way()) step();
        return world.result;
    }

    Vec2 position() const { return world.flagship(0)->position; }

    World world;
    std::unique_ptr<Pilot> pilot;
};

}  // namespace turncoat
