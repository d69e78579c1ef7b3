#include "game/world.hpp"

#include "game/expedition/choices.hpp"
#include "game/objects/factory.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/chain.hpp"
#include "game/rules/lives.hpp"
#include "game/rules/stats.hpp"
#include "game/rules/triggers.hpp"
#include "game/stage/respawn.hpp"
#include "object/tree.hpp"
#include "pattern/limits.hpp"

namespace turncoat {
namespace {

int gun_levels_from(const Spawn& spawn) {
    const PickupKind* pickup = spawn.overrides.drop;
    if (const auto* hull = std::get_if<const HullKind*>(&spawn.kind); hull != nullptr && pickup == nullptr)
        pickup = (*hull)->drop;
    if (const auto* loose = std::get_if<const PickupKind*>(&spawn.kind)) pickup = *loose;
    return pickup ? pickup->gun_levels : 0;
}

// A lone attack is met with the gun that its stage, flown well, would have built by then.
int first_gun_level(const Run& run, const StageDef& stage) {
    int level = run.mode->gun_level.value_or(stage.gun_level);
    for (std::size_t i = 0; run.attack && i < run.attack->spawn; ++i) {
        if (stage.spawns[i].appears_on(run.difficulty->rank)) level += gun_levels_from(stage.spawns[i]);
    }
    return run.attack ? std::clamp(static_cast<int>(run.flagship->guns.size()) - 1, 0, level) : level;
}

Input as_mode_allows(Input input, const Mode& mode) {
    for (PlayerInput& controls : input.seats) {
        if (!mode.can_turn) controls.release(Button::turn);
        if (mode.auto_fire) controls.hold(Button::fire);
    }
    return input;
}

}  // namespace

World::World(std::shared_ptr<const Definitions> definitions, const RunOptions& options)
    : definitions_(std::move(definitions)),
      run_(*definitions_, options),
      expedition_(plan_expedition(*definitions_, run_, options)),
      random(options.seed),
      stage(expedition_ ? StageDirector(run_, 0, expedition_->chart->anchorage.segment()) : StageDirector(run_)),
      broad_phase(*this),
      latch_(mode().pace) {
    reserve(capacity_for_play);
    for (PlayerIndex seat = 0; seat < static_cast<PlayerIndex>(run_.players); ++seat) {
        fleets[seat] = {.flagship = spawn(*this, run_.flagship_of(seat), start_of(seat), Id::none, {.seat = seat}),
                        .life = FlagshipStatus::flying,
                        .lives = rules().flagship.lives,
                        .gun_level = first_gun_level(run_, stage.plan()),
                        .charge = rules().charge.start};
    }
    stage.spawn_due(*this);
    commit();
    if (!run_.starting_fleet().empty()) spawn_starting_fleets(*this);
    if (run_.attack) skip_to_attack(*this, run_.attack->number);
    if (expedition_) set_out(*this);
}

void World::reserve(const Capacity& room) {
    objects.reserve<Player>(room.ships);
    objects.reserve<Enemy>(room.ships);
    objects.reserve<Bullet>(room.bullets);
    objects.reserve<Pickup>(room.pickups);
    broad_phase.reserve(room.ships);
    scripts.reserve(room.scripts);
    fired.reserve(room.scripts);
    events_.reserve(room.events);
    stats.death_log.reserve(room.ships);
    stats.fallen_captains.reserve(room.ships);
}

void World::step(const Input& input) {
    events_.clear();
    if (result != Result::running) return;
    const std::optional<Input> hands = latch_.listen(as_mode_allows(input, mode()));
    if (offer.running()) {
        await_continue(*this);
    } else if (choice()) {
        await_choice(*this, input);
    } else if (hands) {
        run_tick(*hands);
    }
    ++tick_;
}

void World::run_tick(const Input& input) {
    script_steps = pattern::limits::shared_steps;
    for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
        if (input.seats[seat].holds(Button::away)) give_up_seat(*this, seat);
    }
    if (expedition_) begin_expedition_tick(*this, input);
    update_pressure(*this);
    stage.spawn_due(*this);
    objects.begin_tick();
    objects.update<Ship>(*this, input);
    place_children(objects);

    broad_phase.gather(*this);
    fly_bullets(*this, input);
    objects.update<Pickup>(*this, input);
    collide_ships(*this);
    run_triggers(*this);
    stage.update_tutorial(*this, input);

    // Spawns, deaths and turnings land only here, so no loop above sees the list change.
    commit();
    if (expedition_) end_expedition_tick(*this);
    update_chain(*this);
    update_heat(*this);
    stage.advance(*this);
}

void World::commit() {
    objects.commit([this]<class T>(T& dead) {
        if constexpr (std::is_same_v<T, Bullet>) {
            if (dead.script() != pattern::ScriptId::none) scripts.release(dead.script());
            if (dead.hostile()) --hostile_bullets;
        } else if constexpr (std::is_base_of_v<Ship, T>) {
            disarm(*this, dead);
            ScriptController::end_script(*this, dead);
        }
    });
    if (const std::optional<Respawn>& respawn = mode().respawn) {
        respawn_missing(*this, *respawn);
        objects.commit();
    }
    place_children(objects);
    broad_phase.note_shelters(*this);
    stats.peak_bullets = std::max(stats.peak_bullets, hostile_bullets);
}

void World::report_runaway(pattern::ScriptId script, Vec2 position) {
    // Once a shared limit is passed thousands may follow, and the first is the one to blame.
    if (std::exchange(last_runaway_tick_, tick_) == tick_) return;
    last_runaway_ = scripts.explain_runaway(script).what();
    report({EventKind::runaway, position});
}

void World::draw(DrawList& list) const {
    list.set_tick(tick_);
    draw_all(objects, list, *this);
}

std::uint64_t World::hash() const {
    Hasher hasher;
    hasher.add(Name(mode().name), Name(difficulty().name), run_.last_stage);
    hasher.add(tick_, latch_, result, random, stage, fleets, stats, heat, offer, objects, scripts);
    if (rules().chain) hasher.add(chain);
    if (expedition_) hasher.add(*expedition_);
    return hasher.value();
}

int World::players_present() const {
    return run_.players - static_cast<int>(std::ranges::count(fleets, true, &FleetState::away));
}

float World::toughness() const {
    // An endless run borrows its waves and bosses from every stage, in any order. Health rises more slowly than fire,
    // or each boss would only be outlasted.
    const float of_stage = mode().order == StageOrder::endless ? 1 : stage.plan().toughness;
    return of_stage * std::sqrt(stage.escalation()) * (players_present() > 1 ? rules().two_player_toughness : 1) *
           pressure.health;
}

float World::tempo() const {
    return mix(rules().heat.cold_tempo, rules().heat.hot_tempo, heat) * stage.escalation() * pressure.tempo;
}

const Choice* World::choice() const {
    return expedition_ && expedition_->choice.question != Question::none ? &expedition_->choice : nullptr;
}

float World::draw_progress(float between_ticks) const {
    return result == Result::running && !offer.running() && !choice() ? latch_.progress(between_ticks) : 1;
}

Player* World::nearest_flagship(Vec2 point) {
    Player* nearest = nullptr;
    for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
        Player* candidate = fleets[seat].on_field() ? flagship(seat) : nullptr;
        if (!candidate) continue;
        if (!nearest || length_squared(candidate->position - point) < length_squared(nearest->position - point)) {
            nearest = candidate;
        }
    }
    return nearest;
}

Vec2 World::start_of(PlayerIndex seat) const {
    // Two players start a whole number of Classic's cells to either side.
    constexpr float apart = 72;
    if (run_.players == 1) return mode().start;
    return mode().start + Vec2{seat == 0 ? -apart : apart, 0};
}

const Enemy* World::boss() const {
    for (const Enemy& enemy : objects.all<Enemy>()) {
        if (enemy.alive() && enemy.components.has<Boss>()) return &enemy;
    }
    return nullptr;
}

}  // namespace turncoat
