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
}

void RunKeeper::open_recorder() {
    if (!recorder_ && services_->player != nullptr) recorder_.emplace(services_->player->replays, *recording_);
}

const Filing& RunKeeper::file() {
    if (filing_) return *filing_;
    chronicler_.save();
    // A lone attack is tried so often that its failures would soon push every other run off the shelf.
    if (recording_->world().result == Result::cleared) open_recorder();
    return filing_.emplace(recorder_ ? file_run(*services_, *recorder_, *recording_, eligible()) : Filing{});
}

bool RunKeeper::eligible() const {
    const Run& run = recording_->world().run();
    // A day's run can be flown on any other day, but not for the records.
    if (run.mode->name == daily_mode && run.seed != seed_of_the_day_) return false;
    return !run.mode->unranked && run.whole() && recording_->header().pilot.empty() &&
           is_installed(recording_->header(), services_->content);
}

}  // namespace turncoat
