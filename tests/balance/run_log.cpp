#include "balance/run_log.hpp"

#include <algorithm>

#include "game/rules/allies.hpp"

namespace turncoat::balance {
namespace {

bool happened(const World& world, EventKind kind) {
    return std::ranges::count(world.events(), kind, &Event::kind) > 0;
}

Fate fate_of(const World& world, Id ally, bool adrift) {
    if (world.objects.is<Player>(ally)) return Fate::merged;
    for (const Event& event : world.events()) {
        if (event.subject != ally) continue;
        if (event.kind == EventKind::ally_retired) return Fate::retired;
        if (event.kind == EventKind::ally_spent) return Fate::sacrificed;
        if (event.kind != EventKind::ally_lost) continue;
        const auto its_blast = [&](const Event& other) {
            return other.kind == EventKind::sacrifice && other.position == event.position;
        };
        if (std::ranges::any_of(world.events(), its_blast)) return Fate::sacrificed;
        return adrift ? Fate::left_adrift : Fate::shot_down;
    }
    return Fate::stolen;
}

bool anything_to_do(const World& world) {
    const auto in_field = [](const auto& object) { return field.contains(object.position); };
    const auto threat = [&](const Bullet& bullet) { return bullet.hostile() && in_field(bullet); };
    return std::ranges::any_of(world.objects.all<Enemy>(), in_field) ||
           std::ranges::any_of(world.objects.all<Bullet>(), threat);
}

}  // namespace

void RunLog::observe(const World& world) {
    note_deaths(world);
    note_bouts(world);
    note_allies(world);
    note_fleet(world);
    note_lull(world);
    int& peak = peak_bullets[world.stage.number()];
    peak = std::max(peak, world.hostile_bullets);
    place_ = {world.stage.clock(), attack_under_way(world)};
}

// A death belongs where the hit fell, though the attack may end in the ticks for which a sacrifice could still help.
void RunLog::note_deaths(const World& world) {
    for (const Event& event : world.events()) {
        const PlayerIndex seat = event.subject == world.fleets[0].flagship ? 0 : 1;
        if (event.kind == EventKind::struck) struck_at_[seat] = place_;
        if (event.kind == EventKind::death) deaths.push_back(struck_at_[seat]);
    }
}

void RunLog::note_bouts(const World& world) {
    const Attack* attack = attack_under_way(world);
    if (in_bout_) {
        AttackLog& bout = bouts.back();
        ++bout.ticks;
        if (happened(world, EventKind::attack_cleared)) {
            bout.end = AttackLog::End::unhit;
        } else if (happened(world, EventKind::attack_ended)) {
            bout.end = bout.ticks >= world.rules().boss.timeout ? AttackLog::End::timed_out : AttackLog::End::spoiled;
        }
        in_bout_ = bout.end == AttackLog::End::unfinished && attack == bout.attack;
    }
    if (attack && !in_bout_) {
        bouts.push_back({attack});
        in_bout_ = true;
    }
}

void RunLog::note_allies(const World& world) {
    for (const Serving& ally : serving_) {
        AllyLife& life = allies[ally.id];
        ++life.ticks;
        const auto* ship = world.objects.find<Player>(ally.id);
        if (ship == nullptr || !ship->components.has<Ally>()) life.fate = fate_of(world, ally.id, ally.adrift);
    }
    serving_.clear();
    world.objects.for_each<Player>([&](const Player& ship) {
        if (!ship.components.has<Ally>()) return;
        serving_.push_back({ship.id(), ship.components.has<DriftController>()});
        allies[ship.id()].fate = Fate::survived;
    });
}

void RunLog::note_fleet(const World& world) {
    if (const std::optional<ChainRules>& chain = world.rules().chain; chain && world.chain.level == chain->top)
        ++ticks_at_top;
    if (!happened(world, EventKind::stage_cleared)) return;
    std::vector<FleetEntry>& fleet = fleets.emplace_back();
    for_each_ally(world, 0, [&](const Ship& ally) { fleet.push_back({&ally.hull(), ally.rank}); });
}

void RunLog::note_lull(const World& world) {
    if (world.boss() || world.stage.over() || anything_to_do(world)) {
        lull_ = {.from = world.stage.clock()};
    } else if (++lull_.ticks > longest_lull.ticks) {
        longest_lull = lull_;
    }
}

}  // namespace turncoat::balance
