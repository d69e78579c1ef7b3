// Anything that is fired. There can be a great many, so a bullet is 40 bytes and has no id and no components.
#pragma once

#include <cstdint>

#include "game/definitions/stages.hpp"
#include "game/input.hpp"
#include "game/objects/factory_key.hpp"
#include "object/game_object.hpp"
#include "pattern/bullet_vm.hpp"

namespace turncoat {

class World;

class Bullet final : public GameObject<World, Input> {
public:
    static constexpr bool anonymous = true;

    enum class Role : std::uint8_t { hostile, shot, turn_shot };

    Bullet(FactoryKey key, const BulletKind& kind, Role role, int warning, const SpawnOverrides& overrides);

    /// Moves, grazes, hits and is culled, all in the one pass.
    void update(World& world, const Input& input) override;
    void draw(DrawList& list, const World& world) const override;
    void hash(Hasher& hasher) const;

    const BulletKind& kind(const World& world) const;
    Role role() const { return nature_.role; }
    bool hostile() const { return nature_.role == Role::hostile; }
    PlayerIndex seat() const { return flags_.seat; }
    Vec2 velocity() const { return velocity_; }
    int damage() const { return hostile() ? 0 : payload_; }
    Rank rank() const { return flags_.rank; }

    /// Null for a friendly shot, and for a bullet that no ship fired.
    const HullKind* fired_by(const World& world) const;

    pattern::ScriptId script() const { return script_; }

    /// Ticks for which a lance still shows its line and cannot hurt.
    int warning() const { return warning_; }

private:
    friend void fly_bullets(World& world, const Input& input);

    // These two are structs so that a snapshot copies each as one byte, and not bit by bit.
    struct Nature {
        Role role : 6;
        bool coasts : 1 = false;   ///< It is hostile, and only flies straight from now on. That follows from the rest.
        bool pierced : 1 = false;  ///< It was made to pierce, and has hit something.
    };

    struct Flags {
        PlayerIndex seat : 1 = 0;
        /// A hostile bullet has a bit for each seat that has grazed it. A shot counts the hits that it has left, if
        /// it has been made to pierce.
        std::uint8_t tally : seat_count = 0;
        bool launched : 1 = false;
        bool swerves : 1 = false;  ///< It homes, or has yet to bounce.
        bool bounced : 1 = false;
        Rank rank : 2 = Rank::recruit;  ///< Only drawn.
    };

    bool flies_straight() const;
    /// False if it is not to move in this tick.
    bool prepare(World& world);
    void follow_script(World& world);
    void swerve(const World& world);
    void threaten(World& world);
    void strike(World& world);

    Nature nature_;
    std::uint16_t kind_;
    Vec2 velocity_;
    pattern::ScriptId script_;
    std::uint16_t
        payload_;  ///< A friendly shot's damage, or one more than the index of the hull that fired a hostile one.
    std::uint8_t warning_;
    Flags flags_;
};

/// Updates every bullet. It sits beside Bullet::update so that the compiler can fold that into the loop.
void fly_bullets(World& world, const Input& input);

}  // namespace turncoat
