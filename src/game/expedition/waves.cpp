#include "game/expedition/waves.hpp"
#include "core/insertion_sort.hpp"

#include <algorithm>
#include <map>

namespace turncoat {
namespace {

const Spawn* spawn_of(const StageDef& stage, const HullKind* boss) {
    const auto found = std::ranges::find(stage.spawns, Kind(boss), &Spawn::kind);
    return found == stage.spawns.end() ? nullptr : &*found;
}

class WaveBuilder {
public:
    WaveBuilder(Stop& stop, const ExpeditionRules& rules, Random random)
        : stop_(&stop), rules_(&rules), random_(random) {}

    /// One piece after another until `end`, for each of the hulls in turn, and from each side in turn. Null is chaff.
    void add_layer(const std::vector<const HullKind*>& hulls, int start, int end) {
        const float pace = rules_->acts[stop_->act].pace * (stop_->kind == StopKind::elite ? rules_->elite_pace : 1);
        bool mirrored = random_.below(2) == 0;
        for (std::size_t turn = 0; start < end && !hulls.empty(); ++turn) {
            const HullKind* hull = hulls[turn % hulls.size()];
            const WavePiece* piece = draw_piece(hull ? build_of(*hull, *rules_) : Build::chaff);
            if (piece) add(*piece, hull, start, mirrored);
            start += std::max(piece ? static_cast<int>(static_cast<float>(piece->length) * pace) : 0, ticks_per_second);
            mirrored = !mirrored;
        }
    }

private:
    // None comes twice until all that fit have come.
    const WavePiece* draw_piece(Build build) {
        std::vector<const WavePiece*>& bag = bags_[build];
        if (bag.empty()) {
            for (const WavePiece& piece : rules_->pieces) {
                if (piece.build == build && piece.from_act <= static_cast<int>(stop_->act) + 1) bag.push_back(&piece);
            }
        }
        return bag.empty() ? nullptr : random_.draw_from(bag);
    }

    void add(const WavePiece& piece, const HullKind* promised, int start, bool mirrored) const {
        for (Spawn spawn : piece.spawns) {
            auto& hull = std::get<const HullKind*>(spawn.kind);
            if (!hull) hull = promised;
            spawn.tick += start;
            spawn.overrides.mirrored = spawn.overrides.mirrored != mirrored;
            float& x = spawn.position.x;
            if (mirrored) x = field.max.x - x;
            if (hull->ground) x = mix(stop_->place->ground.x, stop_->place->ground.y, x / field.max.x);
            stop_->plan.spawns.push_back(spawn);
        }
    }

    Stop* stop_;
    const ExpeditionRules* rules_;
    Random random_;
    std::map<Build, std::vector<const WavePiece*>> bags_;
};

int ticks_of_waves(const Stop& stop, const ExpeditionRules& rules) {
    if (stop.boss) return stop.kind == StopKind::boss ? 0 : rules.ticks_before_midboss;
    return stop.kind == StopKind::convoy ? rules.convoy_ticks : rules.patrol_ticks;
}

}  // namespace

bool can_be_promised(const HullKind& hull) {
    if (!hull.hostile || !hull.friendly) return false;
    return hull.hostile->controller != ControllerKind::none && hull.hostile->controller != ControllerKind::patrol;
}

Build build_of(const HullKind& hull, const ExpeditionRules& rules) {
    if (hull.hostile && hull.hostile->controller == ControllerKind::mirror) return Build::mirror;
    if (hull.ground) return Build::ground;
    if (hull.heavy()) return Build::heavy;
    return hull.health <= rules.small_health ? Build::small : Build::medium;
}

const HullKind* midboss_of(const StageDef& stage) {
    const auto first = std::ranges::find_if(stage.spawns, &Spawn::boss);
    const HullKind* boss = first == stage.spawns.end() ? nullptr : std::get<const HullKind*>(first->kind);
    return boss == stage.boss() ? nullptr : boss;
}

void plan_stop(Stop& stop, const ExpeditionRules& rules, const Mode& mode, Random random) {
    // For the last piece to play out before a boss clears the sky, and for the scenery not to run out.
    constexpr int slack = 5 * ticks_per_second;
    const StageDef& stage = *stop.place->stage;
    const Act& act = rules.acts[stop.act];
    const bool last = stop.kind == StopKind::boss;
    stop.scenery = static_cast<std::size_t>(std::ranges::find(mode.stages, &stage) - mode.stages.begin());
    stop.plan = {
        .name = stage.name,
        .scroll = stage.scroll,
        .chase = last ? stage.chase : 0,
        .toughness = (act.toughness + act.rise * static_cast<float>(stop.row)) * (last ? stop.place->boss_health : 1),
        .truce = rules.truce,
        .most_attacks = last ? act.attacks : act.elite_attacks};
    if (!stop.has_fight()) return;

    // A boss is met over its own ground.
    const int waves = ticks_of_waves(stop, rules);
    const int lead_in = waves > 0 ? waves + slack : rules.truce;
    const Spawn* boss = spawn_of(stage, stop.boss);
    const int scenery_ends = stage.spawns.empty() ? 0 : stage.spawns.back().tick;
    stop.first_tick =
        boss ? std::max(boss->tick - lead_in, 0) : random.below(std::max(scenery_ends - waves - 4 * slack, 1));

    WaveBuilder builder(stop, rules, random);
    builder.add_layer(stop.hulls, stop.first_tick + rules.truce / 2, stop.first_tick + waves);
    std::vector<Spawn>& spawns = stop.plan.spawns;
    if (!spawns.empty()) spawns[spawns.size() / 4].overrides.drop = rules.drop;
    builder.add_layer({nullptr}, stop.first_tick + ticks_per_second / 2, stop.first_tick + waves);
    insertion_sort(spawns, &Spawn::tick);
    if (!boss) return;
    const int arrival = stop.first_tick + lead_in;
    std::erase_if(spawns, [&](const Spawn& spawn) { return spawn.tick >= arrival; });
    spawns.push_back({.tick = arrival, .kind = boss->kind, .position = boss->position, .overrides = boss->overrides});
}

}  // namespace turncoat
