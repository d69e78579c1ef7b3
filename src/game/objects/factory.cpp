#include "game/objects/factory.hpp"

#include "core/angle.hpp"
#include "game/draw/layers.hpp"
#include "game/draw/player_colours.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/consorts.hpp"
#include "game/rules/score.hpp"
#include "game/world.hpp"

namespace turncoat {

namespace {

// For a ship that steers for itself. One that is given a path sets out along it.
float first_course(const SpawnOverrides& overrides) {
    const std::optional<Vec2> step = overrides.first_step();
    return step ? bearing(*step) : overrides.course.value_or(180);
}

}  // namespace

struct Factory {
    Id operator()(const HullKind* hull) const {
        const Side side = overrides.side.value_or(hull->hostile ? Side::hostile : Side::friendly);
        const bool full = side == Side::hostile && has<Enemy>(most_enemies, world.run().respawned_enemies);
        if (full && parent == Id::none) return Id::none;

        const Id id = side == Side::hostile ? make_ship<Enemy>(*hull, side) : make_ship<Player>(*hull, side);
        for (const Part& part : hull->parts) {
            // Parts are laid out for a hull's first side, and a turned hull faces the other way.
            const Vec2 offset = side == Side::friendly && hull->hostile ? -part.offset : part.offset;
            spawn(world, part.hull, offset, id,
                  {.side = side,
                   .seat = overrides.seat,
                   .name = part.name,
                   .harmless = overrides.harmless,
                   .worthless = overrides.worthless,
                   .layer = part.layer,
                   .mount = &part});
        }
        if (overrides.wingmen > 0) spawn_wingmen(world, *hull, id, position, overrides);
        return id;
    }

    Id operator()(const BulletKind* kind) const {
        if (has<Bullet>(most_bullets, world.run().respawned_bullets)) {
            if (overrides.script != pattern::ScriptId::none) world.scripts.release(overrides.script);
            return Id::none;
        }
        Bullet::Role role = Bullet::Role::hostile;
        if (overrides.side == Side::friendly) {
            role = overrides.turns ? Bullet::Role::turn_shot : Bullet::Role::shot;
        }
        const bool warns = role == Bullet::Role::hostile && kind->lance;
        if (warns) world.report({EventKind::lance_warning, position});
        if (role == Bullet::Role::hostile) ++world.hostile_bullets;

        Bullet bullet(FactoryKey(), *kind, role, warns ? world.difficulty().lance_warning : 0, overrides);
        bullet.position = position;
        return world.objects.add(bullet);
    }

    Id operator()(const PickupKind* kind) const {
        if (has<Pickup>(most_pickups)) return Id::none;
        Pickup pickup(FactoryKey(), *kind, overrides);
        pickup.position = position;
        return world.objects.add(pickup);
    }

    template <class T>
    bool has(std::size_t limit, int beyond = 0) const {
        return world.objects.size_after_commit<T>() >= limit + static_cast<std::size_t>(beyond);
    }

    void add_components(Ship& ship, const HullKind& hull) const {
        const bool leads = overrides.wingmen > 0;
        if (const int health = overrides.health.value_or(hull.health); health > 0) {
            ship.components.add(Health::of(world, health, leads ? world.rules().squadron.leader_health : 1));
        }
        if (leads || overrides.leader != Id::none) ship.components.add(Squadron{.leader = overrides.leader});
        if (hull.spin != 0 || hull.faces_target) ship.components.add(Rotator{});
        if (hull.boss()) ship.components.add(Boss{});
        if (!hull.guns.empty()) ship.components.add(Flagship{});
        if (std::ranges::any_of(hull.attacks, &Attack::copies)) ship.components.add(FleetCopier{});
        if (std::ranges::any_of(hull.parts, &Part::rebuild)) ship.components.add(PartRebuilder{});
    }

    template <class ShipType>
    Id make_ship(const HullKind& hull, Side side) const {
        ShipType ship(FactoryKey(), hull);
        (parent == Id::none ? ship.position : ship.offset) = position;
        ship.name = overrides.name;
        ship.seat = overrides.seat;
        ship.layer = hull.ground && parent == Id::none ? layers::ground : overrides.layer;
        ship.drop = overrides.drop ? overrides.drop : hull.drop;
        ship.harmless = overrides.harmless.value_or(hull.harmless);
        ship.worthless = overrides.worthless;
        ship.prompt = overrides.prompt;

        ship.rank = ship.appearance.rank = overrides.rank;
        ship.escort = overrides.escort && world.rules().promotion.has_value();
        if (side == Side::hostile && !ship.worthless) note_offer(world, hull.score);

        add_components(ship, hull);
        if (overrides.mount != nullptr || overrides.berth) {
            ship.components.add(Attachment{.part = overrides.mount,
                                           .home = overrides.berth.value_or(position),
                                           .arrived = !overrides.berth,
                                           .growing = {overrides.grows ? Attachment::growing_ticks : 0}});
        } else if (overrides.grows) {
            ship.appearance.launched = 0;
        }
        set_side(world, ship, side, overrides);
        if (overrides.counterfeit) {
            ship.look = counterfeit_look(hull);
            ship.appearance.rank = *overrides.counterfeit;
            if (auto* health = ship.components.template get<Health>()) health->stubborn = true;
        }
        if (auto* patrol = ship.components.template get<BossController>(); patrol != nullptr && hull.entrance) {
            patrol->berth.x = position.x;
            patrol->home = patrol->berth;
            ship.position = hull.entrance->from;
            ship.pose.alpha = hull.entrance->scale < 1 ? 0 : 1;
        }
        if (overrides.post) make_consort(ship, *overrides.post, overrides.post_at);
        if (const Player* flagship = world.flagship(ship.seat); flagship != nullptr && overrides.joins_fleet) {
            take_place(world, ship, position - flagship->position);
            if (!overrides.grows) {
                ship.layer = layers::ships;
                ship.drop = nullptr;
            }
        }
        return world.objects.add(ship, parent);
    }

    World& world;
    Vec2 position;
    Id parent;
    const SpawnOverrides& overrides;
};

Id spawn(World& world, Kind kind, Vec2 position, Id parent, const SpawnOverrides& overrides) {
    return std::visit(Factory{world, position, parent, overrides}, kind);
}

Id spawn(World& world, std::string_view kind, Vec2 position, Id parent, const SpawnOverrides& overrides) {
    const std::optional<Kind> found = world.definitions().find_kind(kind);
    if (!found) throw Error(unknown("kind", kind, world.definitions().kind_names()));
    return spawn(world, *found, position, parent, overrides);
}

void set_side(World& world, Ship& ship, Side side, const SpawnOverrides& overrides) {
    ship.side = side;
    disarm(world, ship);
    ScriptController::end_script(world, ship);
    set_controller(ship, overrides);

    ship.look = look_of(ship.hull(), side, ship.seat);
    ship.components.remove_derived_from<BehaviourBase>();
    ship.add_behaviours(ship.hull().behaviours, ship.harmless);

    // A part with no loadout for this side goes along unarmed.
    const std::optional<HullLoadout>& side_def = ship.hull().side_def(side);
    if (!side_def || !side_def->weapon || (side == Side::hostile && ship.harmless)) return;
    arm(world, ship, overrides.weapon ? *overrides.weapon : *side_def->weapon);
    for (const WeaponKind& weapon : side_def->more_weapons) add_weapon(ship, weapon);
}

void set_controller(Ship& ship, const SpawnOverrides& overrides) {
    ship.remove_controller();
    if (ship.components.has<Attachment>()) return;
    const std::optional<HullLoadout>& side_def = ship.hull().side_def(ship.side);
    const float speed = overrides.speed.value_or(ship.hull().speed);
    const float station = overrides.station.value_or(ship.hull().station);

    Components& components = ship.components;
    switch (side_def ? side_def->controller : ControllerKind::none) {
        case ControllerKind::none: break;
        case ControllerKind::helm: components.add<PlayerController>(); break;
        case ControllerKind::grid: components.add<GridController>(); break;
        case ControllerKind::formation: components.add<FormationController>(); break;
        case ControllerKind::reflection: components.add<AllyMirrorController>(); break;
        case ControllerKind::mirror: components.add(MirrorController{.station = station, .speed = speed}); break;
        case ControllerKind::patrol: components.add(BossController{.berth = {0, station}}); break;
        case ControllerKind::path:
            components.add(PathFollower{.path = overrides.path,
                                        .mirrored = overrides.mirrored,
                                        .cruise = speed,
                                        .speed = speed,
                                        .course = overrides.course ? heading(*overrides.course) : Vec2{0, 1}});
            break;
        case ControllerKind::chase:
            components.add(ChaseController{
                .course = first_course(overrides), .speed = speed, .patience = {ship.hull().flight.chases_for}});
            break;
        case ControllerKind::script:
            components.add(
                ScriptController{.course = first_course(overrides), .speed = speed, .mirrored = overrides.mirrored});
            break;
    }
}

}  // namespace turncoat
