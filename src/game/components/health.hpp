// How much more a hostile ship can take, and the white flag that a heavy one shows before it dies.
#pragma once

#include "game/components/component.hpp"

namespace turncoat {

struct Health : ShipComponent {
    static constexpr int id = 11;

    /// Of an enemy that appears now, whose data gives it `listed`.
    static Health of(const World& world, int listed, float times = 1);

    void update(Ship& ship, World& world, const Input& input);
    void draw(DrawList& list, const Ship& ship, const World& world) const;
    void on_hit(Ship& ship, World& world);
    static void on_kill(Ship& ship, World& world, PlayerIndex by);
    void on_turn(Ship& /*ship*/, World& /*world*/) { flag = {}; }
    void hash(Hasher& hasher) const {
        hasher.add(points, full, hurt, flag, has_shown_flag);
        if (stubborn) hasher.add(stubborn);
    }

    int points = 0;
    int full = 0;
    Timer hurt;  ///< No rule reads it, but replays have it in their hashes.
    Timer flag;
    bool has_shown_flag = false;
    bool stubborn = false;  ///< However light its hull, it turns only under the white flag.
};

}  // namespace turncoat
