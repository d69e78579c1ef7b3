// The kinds of thing that the factory can make. They are read from data, and never change once loaded.
// Lengths are in field units, times in ticks, and speeds in units a tick.
#pragma once

#include <any>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/definitions/movement.hpp"
#include "game/definitions/rank.hpp"
#include "object/sprite.hpp"
#include "pattern/program.hpp"

namespace turncoat {

struct BulletKind;
struct HullKind;
struct PickupKind;
struct PowerUp;

using Kind = std::variant<const HullKind*, const BulletKind*, const PickupKind*>;

enum class Side : std::uint8_t { hostile, friendly };

constexpr Side opposite(Side side) {
    return side == Side::hostile ? Side::friendly : Side::hostile;
}

struct BulletKind {
    std::string name;
    std::uint16_t index = 0;  ///< Its place in Definitions::bullets.
    SpriteDef look;
    float radius = 0;
    float speed = 1;       ///< Multiplies what the pattern asks for.
    bool pointed = false;  ///< Drawn turned the way it flies.
    bool lance = false;    ///< Gives a warning before it flies, and passes through allies.
    bool pierces = false;  ///< A friendly shot that flies on after a hit.
    bool bounces = false;  ///< Once, off a side of the field.
    float homing = 0;      ///< Degrees a tick by which a friendly shot turns towards the nearest enemy.
    float blast = 0;       ///< The radius within which a friendly shot hurts others too.
};

struct PickupKind {
    std::string name;
    SpriteDef look;
    float radius = 0;
    float fall_speed = 0;
    int score = 0;
    int gun_levels = 0;
    const PowerUp* power_up = nullptr;
};

/// The pattern is one volley, written as an enemy would fire it. A friendly ship fires it up the screen.
struct WeaponKind {
    const pattern::Program* pattern = nullptr;
    const BulletKind* bullet = nullptr;  ///< For shots whose label names no kind, and for all friendly shots.
    int first_volley = 0;                ///< The wait after the ship comes into view.
    int reload = 0;                      ///< The wait between volleys.
    int damage = 0;                      ///< Of each friendly shot.
    float muzzle = 0;                    ///< How far ahead of the ship its shots appear.
    bool aims = false;                   ///< A friendly one aims at the nearest enemy, and not straight ahead.
    float muzzle_x = 0;                  ///< How far to the right of the ship its shots appear.
    int sound = 0;                       ///< Its place in Definitions::sounds, from 1.
};

enum class ControllerKind : std::uint8_t {
    none,
    helm,
    grid,
    path,
    mirror,
    patrol,
    formation,
    reflection,
    chase,
    script
};

/// How many weapons a hull can have on each side, beside its first.
inline constexpr std::size_t most_extra_weapons = 3;

/// For the controllers `chase` and `script`.
struct FlightDef {
    float steering = 0;  ///< Degrees a tick.
    int chases_for = 0;
    const pattern::Program* script = nullptr;
};

/// What a hull is while it flies for one side.
struct HullLoadout {
    bool sets_out_along_path() const {
        return controller == ControllerKind::path || controller >= ControllerKind::chase;
    }

    SpriteDef look;
    ControllerKind controller = ControllerKind::none;
    std::optional<WeaponKind> weapon;
    std::vector<WeaponKind> more_weapons;
};

/// The friendly look of a hull that has no sprite for it: the hostile one, recoloured and facing up.
inline SpriteDef turned_copy(SpriteDef hostile) {
    // Flipping it both ways points it up the screen. Flips and anchors are each listed so that opposites are mirrored.
    hostile.image = recoloured(hostile.image, Recolour::turned);
    hostile.flip = static_cast<Flip>(static_cast<int>(Flip::both) - static_cast<int>(hostile.flip));
    hostile.anchor = static_cast<Anchor>(static_cast<int>(Anchor::bottom_right) - static_cast<int>(hostile.anchor));
    hostile.tint = {};
    return hostile;
}

/// A box with rounded corners. With no box it is a circle.
struct Hitbox {
    Vec2 offset;
    Vec2 half_size;
    float radius = 0;

    bool touches(Vec2 owner, Vec2 point, float reach) const {
        return within(Rect::around(owner + offset, half_size).clamp(point), point, radius + reach);
    }
};

/// Only this many of a hull's parts, from the first, can be rebuilt.
inline constexpr std::size_t most_rebuilt_parts = 16;

struct Part {
    const HullKind* hull = nullptr;
    Name name;
    Vec2 offset;
    Layer layer = 0;
    PartMotion motion;
    int rebuild = 0;  ///< How long it takes to replace. At 0 it never is.
};

/// The definitions of the behaviours that a file asks for.
struct BehaviourDefs {
    template <class Def>
    const Def* find() const {
        for (const std::any& one : definitions) {
            if (const auto* found = std::any_cast<Def>(&one)) return found;
        }
        return nullptr;
    }

    std::vector<std::any> definitions;
    std::vector<const HullKind*> hulls;  ///< Those that they name, whose art must be loaded too.
};

struct Attack {
    std::string name;
    WeaponKind weapon;
    int health = 0;
    int bonus = 0;
    std::vector<const HullKind*> recruits;  ///< Offered in turn.
    Name part;                              ///< What makes the attack and must be beaten, if not the boss itself.
    BossMovement movement;
    BehaviourDefs behaviours;  ///< Of what makes it, for as long as it lasts.
    int copies = 0;            ///< Above 0 it fields the player's own fleet, with this much health for each slot.
    bool screen = false;       ///< Those copies keep your formation and ranks, and it cannot be hurt while one is left.
    bool mutiny = false;       ///< A copy that is beaten comes over, as a wingman.
};

struct HullKind {
    std::string name;
    std::uint16_t index = 0;  ///< Its place in Definitions::hulls.
    std::optional<HullLoadout> hostile;
    std::optional<HullLoadout> friendly;  ///< A hull with both can be turned.
    FlightDef flight;
    Hitbox hitbox;
    int health = 0;  ///< With none, shots pass through it.
    int slots = 1;   ///< In a fleet. More than one makes it heavy.
    int score = 0;
    int medals = 0;
    std::optional<float> charge;  ///< From a close kill, in place of the rules'.
    const PickupKind* drop = nullptr;
    float speed = 0;
    float station = 0;     ///< How far down the field a mirror ship or a boss comes.
    float exposed_at = 0;  ///< Shots pass through it until it is this far down, so that it is seen before it dies.
    float spin = 0;        ///< Degrees a tick.
    bool ground = false;
    bool wake = false;
    bool harmless = false;
    bool faces_travel = false;
    bool faces_target = false;

    Rank least_rank = Rank::recruit;  ///< At which it ever flies for you.
    std::uint8_t classes = 0;         ///< A bit for each of an Expedition's classes that it is in.

    // Of a boss
    BossMovement movement;
    std::optional<Entrance> entrance;
    const HullKind* captain = nullptr;  ///< With one it surrenders in the end, and turning it gives that ship.
    int breaks_up = 0;                  ///< Above 0 it takes this long to die, part by part.
    bool truce = false;                 ///< The sky is cleared for it, and nobody fires between its attacks.

    BehaviourDefs behaviours;
    std::vector<Vec2> engines;  ///< Where flames are drawn when its nose is up.
    std::vector<Part> parts;
    std::vector<Attack> attacks;   ///< A hull with attacks is a boss.
    std::vector<WeaponKind> guns;  ///< A hull with guns, one for each level, is a flagship.

    /// A part with no loadout for that side still has a look.
    SpriteDef look(Side side) const {
        if (side == Side::friendly && friendly) return friendly->look;
        if (!hostile) return friendly ? friendly->look : SpriteDef{};
        return side == Side::hostile ? hostile->look : turned_copy(hostile->look);
    }

    bool boss() const { return !attacks.empty(); }
    bool heavy() const { return slots > 1; }
    bool in_class(std::size_t which) const { return (classes & (1U << which)) != 0; }
    bool turnable() const { return hostile && friendly; }
    const std::optional<HullLoadout>& side_def(Side side) const { return side == Side::hostile ? hostile : friendly; }
};

/// An ally that a run, a stage or a lesson starts with.
struct FleetEntry {
    const HullKind* hull = nullptr;
    Rank rank = Rank::recruit;
};

}  // namespace turncoat
