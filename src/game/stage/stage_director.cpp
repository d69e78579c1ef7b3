#include "game/stage/stage_director.hpp"

#include "game/expedition/choices.hpp"
#include "game/objects/factory.hpp"
#include "game/rules/consorts.hpp"
#include "game/rules/score.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

constexpr int ticks_between_waves = 2 * ticks_per_second;
constexpr float chase_acceleration = 0.02f;

// An Expedition's first segment is only the wait for its first course.
int number_of(const Run& run, int segment, const StageSegment& what) {
    if (run.mode->order == StageOrder::expedition) return std::max(segment, 1);
    return run.mode->order == StageOrder::stages ? static_cast<int>(what.stage) + 1 : segment + 1;
}

}  // namespace

StageDirector::StageDirector(const Run& run, int segment)
    : StageDirector(run, segment, segment_of(run, segment).value_or(StageSegment{})) {}

StageDirector::StageDirector(const Run& run, int segment, const StageSegment& what)
    : whole_(what),
      segment_(what),
      segments_done_(segment),
      number_(number_of(run, segment, what)),
      clock_(segment_.first_tick),
      wave_{segment_.main_spawns.plan},
      tutorial_(*segment_.main_spawns.plan),
      random_(scramble(run.seed) + static_cast<std::uint64_t>(segment)) {
    constexpr float most = 30;
    for (int i = 0; i < segment; ++i) escalation_ = std::min(escalation_ * run.mode->escalation, most);
}

void StageDirector::spawn_due(World& world) {
    // Not while the World is being made, when the fleet that it starts with is yet to come.
    if (world.tick() > 0 && !std::exchange(mustered_, true)) muster_consorts(world);
    play(segment_.main_spawns, world);
    if (world.mode().order == StageOrder::endless && !segment_.main_spawns.over()) play_waves(world);
}

void StageDirector::play(SpawnCursor& cursor, World& world) const {
    for (; !cursor.over() && cursor.due().tick <= clock_ - cursor.delay; ++cursor.next) {
        const Spawn& due = cursor.due();
        if (!due.appears_on(world.difficulty().rank) || (cursor.airborne_only && !can_relocate(due))) continue;
        SpawnOverrides overrides = due.overrides;
        overrides.mirrored = overrides.mirrored != cursor.mirrored;
        const float x = cursor.mirrored ? field.max.x - due.position.x : due.position.x;
        spawn(world, due.kind, {x, due.position.y}, Id::none, overrides);
    }
}

// Nobody waits in an empty sky.
void StageDirector::play_waves(World& world) {
    const bool empty = world.objects.size_after_commit<Enemy>() == 0;
    if (wave_.over()) {
        breather_.tick();
        if (breather_.running() && !empty) return;
        wave_ = pick_random_wave(world.run(), segments_done_, clock_, random_);
        breather_.start(ticks_between_waves);
    } else if (empty) {
        wave_.delay = clock_ - wave_.due().tick;
    }
    play(wave_, world);
}

void StageDirector::advance(World& world) {
    if (!held_) ++clock_;
    const Enemy* boss = world.boss();
    held_ = boss != nullptr && boss->components.get<Boss>()->phase != Boss::Phase::arriving;
    if (segment_.main_spawns.next == plan().spawns.size())
        chase_speed_ = approach(chase_speed_, plan().chase, chase_acceleration);
    chased_ += chase_speed_;

    if (!over_ && !world.mode().never_clears && segment_.main_spawns.over() && tutorial_.over() &&
        world.objects.all<Enemy>().empty()) {
        over_ = true;
        outro_.start(world.mode().outro + 1);
        world.report({.kind = EventKind::stage_cleared, .points = pay_survivors(world)});
        for (FleetState& fleet : world.fleets) fleet.safe.extend_to(world.mode().outro);
    }
    if (outro_.tick()) finish(world);
}

bool StageDirector::leads_on(const World& world) const {
    const std::optional<StageSegment> next = segment_of(world.run(), segments_done_ + 1);
    if (!next) return false;
    const int needed = next->stage == segment_.stage ? 0 : next->main_spawns.plan->secret;
    const bool earned = world.stats.stage_bosses_turned >= needed && world.stats.continues == 0;
    return needed == 0 || earned || world.mode().order == StageOrder::endless;
}

void StageDirector::finish(World& world) {
    if (world.expedition()) {
        finish_fight(world);
    } else if (leads_on(world)) {
        *this = StageDirector(world.run(), segments_done_ + 1);
        world.stats.stage = {};
    } else {
        world.result = Result::cleared;
    }
}

float StageDirector::progress() const {
    if (!tutorial_.over()) return static_cast<float>(tutorial_.number()) / static_cast<float>(plan().lessons.size());
    const int last = segment_.main_spawns.end == 0 ? 0 : plan().spawns[segment_.main_spawns.end - 1].tick;
    return clock_ >= last
               ? 1
               : static_cast<float>(clock_ - segment_.first_tick) / static_cast<float>(last - segment_.first_tick);
}

void StageDirector::hash(Hasher& hasher) const {
    hasher.add(segments_done_, segment_.main_spawns, clock_, wave_, breather_, random_, chased_, chase_speed_, held_,
               over_, outro_);
    if (!plan().lessons.empty()) hasher.add(tutorial_);
}

std::string_view ending_of(const World& world, int turned_before) {
    if (world.stage.plan().secret > 0) return world.stage.plan().name;
    const int turned = turned_before + world.stats.stage_bosses_turned;
    const Ending* best = nullptr;
    for (const Ending& ending : world.mode().endings) {
        if (ending.turned <= turned && (!best || ending.turned > best->turned)) best = &ending;
    }
    return best ? best->name : world.mode().name;
}

}  // namespace turncoat
