#include "game/components/surrender.hpp"

#include "game/objects/factory.hpp"
#include "game/objects/parts.hpp"
#include "game/rules/chain.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/score.hpp"
#include "game/rules/turning.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

// Ticks from the turning.
constexpr int captain_launches = 50;
constexpr int sails_at = 80;

void for_whole_ship(World& world, Ship& ship, auto&& visit) {
    visit(ship);
    for_each_part(world, ship, [&](Ship& part) { for_whole_ship(world, part, visit); });
}

// It is gone when its last part is, and a train's is a long way behind.
void sail_away(World& world, Ship& boss, int ticks) {
    constexpr float thrust = 0.2f;
    constexpr float clear_of_field = -130;
    boss.components.remove<BossController>();
    boss.position.y -= thrust * static_cast<float>(ticks);
    bool in_sight = false;
    for_whole_ship(world, boss, [&](const Ship& part) { in_sight = in_sight || part.position.y > clear_of_field; });
    if (!in_sight) world.objects.release(boss.id());
}

}  // namespace

void strike_colours(World& world, Ship& boss) {
    const std::optional<SurrenderRules>& rules = world.rules().surrender;
    if (!rules) return;
    clear_sky(world, boss);
    // With no health the parts let shots through to the hull.
    for_whole_ship(world, boss, [](Ship& part) { part.components.remove<Health>(); });
    if (auto* patrol = boss.components.get<BossController>()) patrol->movement = &rules->movement;
    boss.components.add(Surrender{});
    world.report(boss.event(EventKind::surrendered));
}

void Surrender::update(Ship& ship, World& world, const Input& /*input*/) {
    const std::optional<SurrenderRules>& rules = world.rules().surrender;
    ++age;
    if (fate == Fate::undecided && rules) wait(ship, world, *rules);
    if (fate == Fate::turned) come_over(ship, world);
    if (fate == Fate::fled) sail_away(world, ship, age - decided_at);
}

void Surrender::wait(Ship& ship, World& world, const SurrenderRules& rules) {
    decided_at = age;
    if (age == std::max(rules.grace, 1)) ship.components.add(Health{.points = 1, .full = rules.endures});
    const int shedding = age - rules.weapon.first_volley;
    if (shedding >= 0 && shedding % std::max(rules.weapon.reload, 1) == 0) fire_once(world, ship, rules.weapon);

    if (under_fire.running()) ++endured;
    under_fire.tick();
    if (endured >= rules.endures) {
        refuse(ship, world, rules);
    } else if (age >= rules.grace + rules.waits) {
        fate = Fate::fled;
        ship.components.remove<Health>();
        drop_pickup(world, ship);
        world.report(ship.event(EventKind::boss_fled));
    }
}

void Surrender::take_fire(PlayerIndex seat) {
    constexpr int longest_pause = 12;
    if (fate != Fate::undecided) return;
    under_fire.start(longest_pause);
    by = seat;
}

void Surrender::refuse(Ship& ship, World& world, const SurrenderRules& rules) {
    fate = Fate::destroyed;
    std::vector<const HullKind*>& fallen = world.stats.fallen_captains;
    if (std::ranges::count(fallen, ship.hull().captain) == 0) fallen.push_back(ship.hull().captain);
    const std::int64_t bounty = ship.worthless ? 0 : std::int64_t{ship.hull().score} * rules.destroyed_pays;
    world.report(ship.event(EventKind::boss_doomed, award(world, {ScoreSource::attacks, bounty, by})));
    cancel_bullets(world, BulletCancelReward::medals);
    ship.components.get<Boss>()->begin_dying(ship, world);
}

void Surrender::accept(Ship& ship, World& world, PlayerIndex seat) {
    fate = Fate::turned;
    by = ship.seat = seat;
    ship.components.remove<Health>();
    ++world.stats.bosses_turned;
    if (&ship.hull() == world.stage.plan().boss()) ++world.stats.stage_bosses_turned;
    drop_pickup(world, ship);
    cancel_bullets(world, BulletCancelReward::medals);
    if (const std::optional<ChainRules>& chain = world.rules().chain) raise_chain(world, chain->flag, ship.position);
    world.report(ship.event(EventKind::boss_turned));
}

// The new livery spreads from the middle outward, the captain's ship puts out, and the rest sails for home.
void Surrender::come_over(Ship& ship, World& world) {
    constexpr float spread_speed = 6;
    constexpr float ticks_to_repaint = 24;
    const int since = age - decided_at;
    for_whole_ship(world, ship, [&](Ship& part) {
        const float reached = static_cast<float>(since) - distance(part.position, ship.position) / spread_speed;
        part.appearance.repainted = std::clamp(reached / ticks_to_repaint, part.appearance.repainted, 1.0f);
    });

    if (Ship* launched = world.objects.find<Enemy>(std::exchange(captain, Id::none))) {
        launched->harmless = false;
        turn(world, *launched, by);
    }
    if (since == captain_launches) {
        const HullKind* hull = ship.hull().captain;
        captain = spawn(world, hull, ship.position, Id::none,
                        {.health = 0, .harmless = true, .worthless = true, .grows = true});
    }
    if (since > sails_at) sail_away(world, ship, since - sails_at);
}

}  // namespace turncoat
