// Player and Enemy: a hull and its components, flying for one side or the other.
#pragma once

#include "game/components/ally.hpp"
#include "game/components/attachment.hpp"
#include "game/components/boss.hpp"
#include "game/components/carrier.hpp"
#include "game/components/controllers.hpp"
#include "game/components/explosive.hpp"
#include "game/components/flagship.hpp"
#include "game/components/fleet_copier.hpp"
#include "game/components/flight_controllers.hpp"
#include "game/components/formation.hpp"
#include "game/components/health.hpp"
#include "game/components/splitter.hpp"
#include "game/components/squadron.hpp"
#include "game/components/steal_beam.hpp"
#include "game/components/support.hpp"
#include "game/components/surrender.hpp"
#include "game/components/weapon.hpp"
#include "game/draw/appearance.hpp"
#include "game/event.hpp"
#include "game/objects/factory_key.hpp"
#include "object/node.hpp"

namespace turncoat {

/// In the order in which they run: a ship moves, then takes stock, then fires.
using Components =
    ComponentSet<PlayerController, GridController, PathFollower, ChaseController, ScriptController, MirrorController,
                 BossController, StolenController, FormationController, AllyMirrorController, DriftController,
                 ConsortController, MergeController, Attachment, Rotator, Health, Ally, Flagship, Formation, Squadron,
                 FleetCopier, Boss, Surrender, PartRebuilder, ShieldAura, PerkRunner, Carrier, StealBeam, Explosive,
                 Splitter, Weapon, ExtraWeapons>;

class Ship : public Node<World, Input> {
public:
    void update(World& world, const Input& input) override;
    void draw(DrawList& list, const World& world) const override;
    void hash(Hasher& hasher) const;

    const HullKind& hull() const { return *hull_; }

    /// The radius of a circle of about its size.
    float extent() const;

    /// Whether it is showing the white flag.
    bool flagged() const;

    /// Whether it must be worn down to that before it can be turned.
    bool needs_flag() const;

    /// Whether it was taken from a fleet. It turns back for nothing, however heavy it is.
    bool stolen() const { return components.has<StolenController>(); }

    /// Whether it is a boss that waits to be turned or destroyed.
    bool surrendering() const;

    void remove_controller() { components.remove_derived_from<Controller>(); }

    /// Adds those that work for its side, and if it is `peaceful` only those that do no harm.
    void add_behaviours(const BehaviourDefs& behaviours, bool peaceful);
    void remove_behaviours(const BehaviourDefs& behaviours);

    /// An event about it, with what effects need once it is gone.
    Event event(EventKind kind, std::int64_t points = 0) const;

    Components components;
    Appearance appearance;
    const PickupKind* drop = nullptr;

    /// Changes at the moment of a turning. Its type follows when the list commits.
    Side side = Side::hostile;
    PlayerIndex seat = 0;
    bool harmless = false;
    bool worthless = false;
    bool prompt = false;
    std::array<bool, seat_count> cashed_by{};  ///< It has paid in that player's latest cash-in.

    // These stay with it if it is stolen.
    Rank rank = Rank::recruit;
    bool escort = false;  ///< From a supply with no end, so it never merges, adds to the chain or cashes in.
    int marks = 0;        ///< Recruits that have docked with it, towards its next rank.

protected:
    explicit Ship(const HullKind& hull) : hull_(&hull) {}

private:
    const HullKind* hull_;
};

class Enemy;

/// A flagship, an ally, or a part of one.
class Player final : public Ship {
public:
    Player(FactoryKey /*key*/, const HullKind& hull) : Ship(hull) {}
    explicit Player(const Enemy& turned);
};

class Enemy final : public Ship {
public:
    Enemy(FactoryKey /*key*/, const HullKind& hull) : Ship(hull) {}
    explicit Enemy(const Player& turned) : Ship(turned) {}
};

inline Player::Player(const Enemy& turned) : Ship(turned) {}

}  // namespace turncoat
