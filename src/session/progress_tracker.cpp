#include "session/progress_tracker.hpp"

#include "session/feats.hpp"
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
      turned_before_(bosses_turned_before(context.progress(), recording.header().options)) {
    if (const Expedition* expedition = recording.world().expedition()) {
        for (const Feat& feat : expedition->rules->feats) {
            if (!has_feat(context.progress(), feat)) open_feats_.push_back(&feat);
        }
    }
}

std::vector<const Feat*> ProgressTracker::new_feats() const {
    std::vector<const Feat*> done = open_feats_;
    std::erase_if(done, [this](const Feat* feat) { return !has_feat(context_->progress(), *feat); });
    return done;
}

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
    if (world.expedition() && world.run().whole()) follow_expedition(world);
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

void ProgressTracker::follow_expedition(const World& world) {
    const Choice* choice = world.choice();
    const bool asked = choice != nullptr && choice->opening.left == Choice::opening_ticks;
    const auto changes_fleet = [](const Event& event) {
        return event.kind == EventKind::turned || event.kind == EventKind::promoted ||
               event.kind == EventKind::ally_rejoined;
    };
    if (asked || std::ranges::any_of(world.events(), changes_fleet)) note_feats(world);
    if (!asked) return;
    for (const Option& option : choice->options) {
        if (option.boon && option.boon->source == Boon::Source::upgrade) pending_.upgrades.insert(option.boon->name);
    }
    if (const Signal* signal = world.expedition()->here().signal) pending_.signals.insert(signal->name);
    save();
}

void ProgressTracker::note_feats(const World& world) {
    for (const Feat& feat : world.expedition()->rules->feats) {
        if (meets(world, feat) && !has_feat(context_->progress(), feat) && pending_.feats.insert(feat.name).second)
            changed_ = true;
    }
}

void ProgressTracker::note_end() {
    const World& world = recording_->world();
    const Expedition* expedition = world.expedition();
    if (!counts_ || !expedition || !world.run().whole()) return;
    note_feats(world);
    ExpeditionRecord run{.date = recording_->header().date,
                         .seed = std::to_string(world.run().seed),
                         .tier = world.run().tier,
                         .difficulty = world.difficulty().name,
                         .ship = world.run().flagship->name,
                         .won = world.result == Result::cleared,
                         .stop = std::max<std::int64_t>(std::ssize(expedition->route), 1),
                         .score = world.stats.score};
    for (const Arrival& member : expedition->last_fleet) run.fleet.push_back(to_text(member.ally));
    for (const HeldBoon& held : expedition->held) {
        if (held.boon->source == Boon::Source::upgrade) run.upgrades.push_back(held.boon->name);
    }
    pending_.expeditions.push_back(std::move(run));
}

// An online campaign leaves alone the checkpoint of the player's own.
bool ProgressTracker::in_campaign() const {
    if (recording_->header().online_seat) return false;
    const RunOptions& options = recording_->header().options;
    return recording_->world().mode().saves_checkpoint && (!options.stage || options.onwards);
}

}  // namespace turncoat
