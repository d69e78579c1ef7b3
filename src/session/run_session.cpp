#include "session/run_session.hpp"

#include "profile/daily.hpp"
#include "session/records.hpp"

namespace turncoat {

RunSession::RunSession(const ContentAndSaves& context, Recording recording, InputSource& source)
    : context_(&context),
      recording_(std::move(recording)),
      source_(&source),
      tracker_(context, recording_),
      seed_of_the_day_(daily_seed()),
      players_own_(is_players_own(recording_, context.content)) {
    recording_.reserve();
}

bool RunSession::step(bool assisted) {
    const std::optional<Input> input = running() ? source_->next(world()) : std::nullopt;
    if (!input) return false;
    if (assisted) recording_.assist();
    // Not before the first tick, so that backing out of a take-over leaves no replay behind.
    if (!world().run().attack) open_writer();
    recording_.play(*input);
    if (writer_) writer_->follow(recording_);
    tracker_.observe();
    note_earnings();
    // Or killing the game would take back an answer once its outcome had been seen.
    if (writer_ && world().choice()) writer_->flush(recording_);
    return true;
}

void RunSession::catch_up(const Input& input) {
    recording_.play(input);
    caught_up_ = true;
}

void RunSession::rewind(std::int64_t ticks) {
    recording_.rewind(ticks);
    tracker_.rewound();
    note_earnings();
}

void RunSession::save_progress() {
    tracker_.save();
    note_earnings();
}

void RunSession::open_writer() {
    if (writer_ || context_->player == nullptr) return;
    // What the host says of the run so far counts in full only if this player's own files know of the run.
    if (caught_up_ && !context_->player->withdraw_cut_short(recording_, table_of(*context_, world().run())))
        recording_.assist();
    writer_ = std::make_unique<ReplayWriter>(context_->player->replays, recording_);
}

// The points, the stage and the time are in each second of the journal, so they need no new note.
void RunSession::note_earnings() {
    if (!writer_ || !recording_.header().pilot.empty()) return;
    const std::pair now(world().stats.turned, world().result);
    if (tracker_.take_change() || noted_ != now) writer_->note(write_earnings(earnings()));
    noted_ = now;
}

ScoreAndProgress RunSession::earnings() const {
    ScoreAndProgress earned{.table = table_of(*context_, world().run()), .progress = tracker_.unsaved()};
    earned.progress.expeditions = ended_;
    // A run that was resumed may be older than the installed rules.
    if (recording_.resumed()) earned.table.ruleset = ruleset_of(world().mode(), world().rules());
    if (eligible()) earned.score = score_of(recording_, context_->options().name);
    return earned;
}

const SavedRun& RunSession::file() {
    if (saved_) return *saved_;
    // It was over before the player came back to it.
    if (caught_up_ && !writer_) return saved_.emplace();
    if (abandoned_ || world().result != Result::running) note_end();
    save_progress();
    // A lone attack is tried so often that its failures would soon push every other run off the shelf.
    if (world().result == Result::cleared) open_writer();
    if (!writer_) return saved_.emplace();

    writer_->flush(recording_);
    ScoreAndProgress earned = earnings();
    const Replay replay = recording_.replay();
    if (earned.score && !abandoned_ && can_be_suspended(replay)) {
        context_->player->suspend_run(*std::exchange(writer_, nullptr), replay, earned.table.mod);
        return saved_.emplace();
    }
    if (false_start() && !abandoned_) earned.score.reset();
    return saved_.emplace(context_->player->save_run(std::move(writer_), replay, earned));
}

// The journal learns of it before any other file, or a kill could leave the run both ended and to be resumed.
void RunSession::note_end() {
    tracker_.note_end();
    ended_ = tracker_.unsaved().expeditions;
    if (writer_) writer_->flush(recording_);
    noted_.reset();
    note_earnings();
}

void RunSession::abandon() {
    abandoned_ = true;
    open_writer();
    file();
}

// Endless has no end to reach, so leaving it is a way to finish.
bool RunSession::false_start() const {
    constexpr int minute = 60 * ticks_per_second;
    const bool lives_spent = world().offer.running() || world().stats.continues > 0;
    return world().result == Result::running && !lives_spent && world().tick() < minute &&
           world().mode().order != StageOrder::endless;
}

bool RunSession::eligible() const {
    const Run& run = world().run();
    // A day's run can be flown on any other day, but not for the records.
    if (run.mode->daily_seed && run.seed != seed_of_the_day_) return false;
    return !run.mode->unranked && run.whole() && players_own_;
}

}  // namespace turncoat
