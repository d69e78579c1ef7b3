// A boss with everything that stages a fight, in an Arena whose rules let it surrender.
#pragma once

#include "game/rules/combat.hpp"
#include "object/tree.hpp"
#include "support/arena.hpp"

namespace turncoat {

inline Archive staged_files() {
    return {{"rules.toml", R"(version = 1
boss.declare = 40
[surrender]
grace = 120
waits = 480
endures = 150
destroyed_pays = 3
station = 215
weapon = { pattern = "patterns/wasp.xml", bullet = "orb", first_volley = 400, reload = 100 }
)"},
            {"ships/pinnace.toml", R"(version = 1
rank = "ace"
health = 100
speed = 2
hitbox = { radius = 16 }
hostile = { sprite = "none.svg", controller = "path" }
friendly = { controller = "formation", weapon = { pattern = "patterns/wasp.xml", bullet = "shot", damage = 1 } }
)"},
            {"ships/galleon.toml", R"(version = 1
score = 1000
speed = 4
station = 150
drop = "power"
captain = "pinnace"
truce = true
entrance = { from = [600, 400], scale = 0.5, ticks = 60 }
breaks_up = 240
hitbox = { radius = 30 }
hostile = { sprite = "none.svg", controller = "patrol" }
part = [{ hull = "dreadnought-core", offset = [-60, 0] }, { hull = "dreadnought-core", offset = [60, 0] }]
[[attack]]
name = "only"
health = 100
stops = [[-80, 0], [80, 40]]
stay = 200
weapon = { pattern = "patterns/wasp.xml", bullet = "orb", first_volley = 9000 }
)"}};
}

class StagedFight : public Arena {
public:
    explicit StagedFight(const ArenaOptions& options = {.definitions = chain_rules(staged_files())}) : Arena(options) {}

    void summon(std::string_view hull = "galleon") {
        boss = launch(hull, {240, -80});
        await_attack();
    }

    void await_attack() {
        run_until([&] { return attack_under_way(world) != nullptr; });
        boss = world.boss()->id();
    }

    void beat() { shoot(boss, 60'000); }

    /// Flies up to it, with the charge, and presses.
    void turn_boss() {
        run(100);
        place_flagship(position(boss) + Vec2{0, 120});
        fleet().charge = 40;
        run(1).press(Button::turn).run(20);
    }

    /// Returns the ticks for which it stood the fire.
    int fire_on_boss(int damage) {
        int ticks = 0;
        for (; ship(boss).surrendering(); ++ticks) shoot(boss, damage);
        return ticks;
    }

    Id boss = Id::none;
};

}  // namespace turncoat
