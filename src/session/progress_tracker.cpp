#include "session/progress_tracker.hpp"

#include "session/records.hpp"

namespace turncoat {

int bosses_turned_before(const Progress& progress, const RunOptions& options) {
    const std::optional<Checkpoint>& left = progress.checkpoint;
    const bool resumes = left && options.onwards && options.stage == left->stage;
    return resumes ? std::clamp(left->bosses_turned, 0, std::max(left->stage, 1) - 1) : 0;
}

ProgressTracker::ProgressTracker(const ContentAndSaves& context, const Recording& recording)
    : context_(&context),
      recording_(&recording),
      counts_(recording.world().mode().tracks_progress && is_players_own(recording, context.content)),
      turned_before_(bosses_turned_before(context.progress(), recording.header().options)) {}

void ProgressTracker::observe() {
    if (!counts_) return;
    const World& world = recording_->world();
    bool lull = false;
    for (const Event& event : world.events()) {
        if (event.kind == EventKind::turned) {
            ++pending_.turned[event.hull->name];
            turnings_.push_back({world.tick(), event.hull});
            changed_ = true;
        }
        lull = lull || event.kind == EventKind::stage_cleared;
    }
    follow_attack(world);
    if (std::exchange(segment_, world.stage.segments_done()) != world.stage.segments_done()) reach_segment(world);
    if (world.mode().teaches && world.stage.over()) pending_.tutorial_done = true;
    campaign_won_ = world.result == Result::cleared && in_campaign();
    if (lull || campaign_won_) save();
}

void ProgressTracker::rewound() {
    for (; !turnings_.empty() && turnings_.back().tick > recording_->world().tick(); turnings_.pop_back()) {
        --pending_.turned[turnings_.back().hull->name];
        changed_ = true;
    }
}

void ProgressTracker::save() {
    if (pending_ == Progress{} && !campaign_won_) return;
    context_->update_progress([news = std::exchange(pending_, {}), won = campaign_won_](Progress& progress) {
        progress.add(news);
        if (won) progress.checkpoint.reset();
    });
    campaign_won_ = false;
    changed_ = true;
}

// A fresh start leaves the checkpoint of an earlier campaign alone until it has one of its own.
void ProgressTracker::reach_segment(const World& world) {
    if (world.mode().order != StageOrder::stages || world.mode().teaches) return;
    pending_.stages.insert(world.stage.plan().name);
    if (in_campaign() && world.stage.number() > 1) {
        const Run& run = world.run();
        pending_.checkpoint = {world.stage.number(),
                               run.difficulty->name,
                               run.flagship->name,
                               run.players,
                               run.second_flagship == run.flagship ? "" : run.second_flagship->name,
                               turned_before_ + world.stats.stage_bosses_turned};
    }
    save();
}

void ProgressTracker::follow_attack(const World& world) {
    const auto events = world.events();
    const bool cleared = std::ranges::find(events, EventKind::attack_cleared, &Event::kind) != events.end();
    if (try_ && cleared && !recording_->header().assisted) {
        pending_.attacks[try_->key].add({.clears = 1, .best_ticks = try_->ticks + 1});
        changed_ = true;
    }

    const Enemy* ship = world.boss();
    const Boss* boss = ship ? ship->components.get<Boss>() : nullptr;
    if (boss == nullptr || boss->phase != Boss::Phase::attacking) {
        try_.reset();
        return;
    }
    const std::string& attack = ship->hull().attacks[boss->attack].name;
    if (!try_ || try_->key.attack != attack) {
        try_ = Try{{attack, world.difficulty().name}};
        ++pending_.attacks[try_->key].tries;
        changed_ = true;
    }
    try_->ticks = world.rules().boss.timeout - boss->timer.left;
}

bool ProgressTracker::in_campaign() const {
    const RunOptions& options = recording_->header().options;
    return recording_->world().mode().saves_checkpoint && (!options.stage || options.onwards);
}

}  // namespace turncoat
