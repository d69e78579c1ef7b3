#include "scenes/play/keeper.hpp"

#include "profile/daily.hpp"
#include "scenes/player_files.hpp"
#include "scenes/records.hpp"

namespace turncoat {

RunKeeper::RunKeeper(const Services& services, Recording& recording)
    : services_(&services), recording_(&recording), chronicler_(services, recording), seed_of_the_day_(daily_seed()) {}

void RunKeeper::play(const Input& input) {
    // Not before the first tick, so that backing out of a take-over leaves no replay behind.
    if (!recording_->world().run().attack) open_recorder();
    recording_->play(input);
    if (recorder_) recorder_->follow(*recording_);
    chronicler_.observe();
    note_earnings();
}

void RunKeeper::rewind(std::int64_t ticks) {
    recording_->rewind(ticks);
    chronicler_.rewound();
    note_earnings();
}

void RunKeeper::save_progress() {
    chronicler_.save();
    note_earnings();
}

void RunKeeper::open_recorder() {
    if (recorder_ || services_->player == nullptr) return;
    recorder_ = std::make_unique<Recorder>(services_->player->replays, *recording_);
}

// The points, the stage and the time are in each second of the journal, so they need no new note.
void RunKeeper::note_earnings() {
    if (!recorder_ || !recording_->header().pilot.empty()) return;
    const std::pair now(recording_->world().tally.turned, recording_->world().result);
    if (chronicler_.take_change() || noted_ != now) recorder_->note(write_earnings(earnings()));
    noted_ = now;
}

Earnings RunKeeper::earnings() const {
    Earnings earned{.table = table_of(*services_, recording_->world().run()), .progress = chronicler_.unsaved()};
    if (eligible()) earned.score = score_of(*recording_, services_->options().name);
    return earned;
}

const Filing& RunKeeper::file() {
    if (filing_) return *filing_;
    save_progress();
    // A lone attack is tried so often that its failures would soon push every other run off the shelf.
    if (recording_->world().result == Result::cleared) open_recorder();
    if (!recorder_) return filing_.emplace();

    recorder_->flush(*recording_);
    Earnings earned = earnings();
    if (false_start()) earned.score.reset();
    return filing_.emplace(services_->player->save_run(std::move(recorder_), recording_->replay(), earned));
}

// Endless has no end to reach, so leaving it is a way to finish.
bool RunKeeper::false_start() const {
    constexpr int minute = 60 * ticks_per_second;
    const World& world = recording_->world();
    const bool lives_spent = world.offer.running() || world.tally.continues > 0;
    return world.result == Result::running && !lives_spent && world.tick() < minute &&
           world.mode().order != Order::endless;
}

bool RunKeeper::eligible() const {
    const Run& run = recording_->world().run();
    // A day's run can be flown on any other day, but not for the records.
    if (run.mode->daily_seed && run.seed != seed_of_the_day_) return false;
    return !run.mode->unranked && run.whole() && recording_->header().pilot.empty() && !recording_->taken_over() &&
           is_installed(recording_->header(), services_->content);
}

}  // namespace turncoat
