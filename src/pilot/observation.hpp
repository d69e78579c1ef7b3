// What a person in one seat can tell from the screen, and from knowing the rules. It is all that a pilot gets.
#pragma once

#include <vector>

#include "core/vec2.hpp"
#include "game/rules/cash_in.hpp"
#include "game/rules/promotion.hpp"

namespace turncoat::pilot {

struct SeenBullet {
    Vec2 position;
    Vec2 velocity;
    Vec2 bend;  ///< How its velocity changed since the tick before.
    float radius = 0;
};

/// A lance that has yet to fly. Its line tells where it will go, but not how fast.
struct SeenLine {
    Vec2 from;
    Vec2 direction;  ///< Of length 1.
    float radius = 0;
};

struct SeenEnemy {
    Vec2 position;
    Vec2 velocity;
    Rect body;         ///< Relative to its position, and without the rounding.
    float radius = 0;  ///< Of the rounding. Most ships are nothing else.
    int slots = 0;     ///< That it would fill in a fleet, or 0 if its hull cannot be turned.
    bool airborne = false;
    bool boss = false;
    bool flagged = false;
    bool surrendering = false;  ///< A boss under the white flag.
    bool marked = false;
    bool stolen = false;
    bool proof = false;                        ///< Against shots, for now.
    bool supports = false;                     ///< It shelters, launches or steals, so it is best dealt with first.
    Enlistment prospect = Enlistment::joined;  ///< Of turning it now.
    int brings = 1;                            ///< Ships that would come over: more if it leads a squadron.
    bool kin = false;                          ///< The fleet is gathering a set of its hull.
    int class_value = 0;                       ///< As `class_value` counts.
    std::uint8_t classes = 0;                  ///< As HullKind has them.
    std::uint32_t serial = 0;                  ///< By which the eye follows it.

    bool heavy() const { return slots > 1; }
    bool eligible() const { return slots == 1 || flagged || stolen; }
};

struct SeenPickup {
    Vec2 position;
    Vec2 velocity;
    bool power = false;
};

struct OwnShip {
    Vec2 position;
    float radius = 0;
    float speed = 0;  ///< In units a tick.
    float focused_speed = 0;
    Rect area;  ///< Where it can go.
    bool flying = false;
    bool safe = false;
    float flank = 0;  ///< With a partner on the field, the side that is its own: -1 for the left, 1 for the right.
};

struct HudReadings {
    int free_slots = 0;
    bool charge_full = false;
    bool can_turn = false;
    bool can_sacrifice = false;
    int turnings = 0;  ///< That the charge would pay for.

    int chain = 1;
    int chain_top = 1;
    CashQuote quote;
    int fleet_value = 0;  ///< As `value_of` counts.
    int best_value = 0;
    Rank best_rank = Rank::recruit;
    float toughness = 1;
};

/// What a pilot needs of one tick. The rest of an Observation is then left as it was.
struct Attention {
    bool ships = false;    ///< Its own, the gauges, the enemies and the prizes.
    bool bullets = false;  ///< With `ships`, their bends too, which takes a look at them in the tick before as well.
};

struct Observation {
    OwnShip own;
    HudReadings gauges;
    bool has_classes = false;
    float turning_range = 0;
    float cell = 0;  ///< The width of one, in a mode that is played on a grid. Otherwise 0.

    std::vector<SeenBullet> bullets;  ///< Hostile ones.
    std::vector<SeenLine> lines;
    std::vector<SeenEnemy> enemies;  ///< Without the parts that are only ornament.
    std::vector<SeenPickup> pickups;
    std::vector<Vec2> adrift;  ///< Allies that wait to be touched.

    /// For more than any shipped stage shows, so that a pilot's tick allocates nothing.
    static constexpr std::size_t room_for_bullets = 2048;
    void reserve() {
        constexpr std::size_t room_for_ships = 192;
        bullets.reserve(room_for_bullets);
        pickups.reserve(room_for_bullets);
        lines.reserve(room_for_ships);
        enemies.reserve(room_for_ships);
        adrift.reserve(room_for_ships);
    }
};

}  // namespace turncoat::pilot
