#include "session/player_files.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "replay/replay_file.hpp"
#include "session/records.hpp"

namespace turncoat {
namespace {

bool is_start_of(const Recording& run, const ReplayHeader& part, const std::filesystem::path& file) {
    const ReplayHeader& whole = run.header();
    // Its last few inputs may never have reached the host.
    if (part.online_seat != whole.online_seat || part.options.seed != whole.options.seed ||
        part.claimed.result != Result::running || part.claimed.ticks > whole.claimed.ticks + ticks_per_second)
        return false;
    try {
        const std::vector<Input> kept = read_replay(file).inputs;
        const std::span<const Input> played = run.timeline().inputs();
        const auto [in_kept, in_played] = std::ranges::mismatch(kept, played);
        return in_kept == kept.end() || in_played == played.end();
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

PlayerFiles::PlayerFiles(std::filesystem::path data_folder)
    : folder(std::move(data_folder)),
      scores(folder),
      settings(folder),
      progress(folder),
      replays(folder / "replays"),
      suspended(folder / "replays" / "suspended"),
      mods_folder(folder / "mods"),
      screenshots_folder(folder / "screenshots") {
    for (const std::string& message : settings.mistakes()) complain(message);
    const auto restore = [this](const JournalContents& contents, const std::string& file) {
        restore_run(contents, file);
    };
    for (const std::string& message : replays.recover(restore)) complain(message);
}

ReplayCategory PlayerFiles::shelf_for(const ScoreAndProgress& earned) const {
    const bool places = earned.score && earned.score->points > 0 && scores.would_place(earned.table, *earned.score);
    return places ? ReplayCategory::records : ReplayCategory::latest;
}

// The replay goes first, so that no score names a file which is not there. The journal goes last, so that a crash
// between the two loses nothing.
SavedRun PlayerFiles::save_run(std::unique_ptr<ReplayWriter> writer, const Replay& replay,
                               const ScoreAndProgress& earned) {
    SavedRun saved{.score = earned.score.value_or(Score{})};
    const ReplayCategory shelf = shelf_for(earned);
    // A run that was rewound to its start has nothing to store.
    if (!replay.inputs.empty()) {
        const std::optional<std::filesystem::path> path = writer->store(replay, shelf);
        if (path) saved.score.replay = replays.relative_path(*path);
        saved.replay_lost = !path;
        complain(writer->save_error());
    }
    if (shelf == ReplayCategory::records) saved.place = scores.add(earned.table, saved.score);
    // Even if the replay is lost, since its journal then stays. A run that has ended must not be resumed.
    suspended.drop(replay.header, earned.table.mod);
    close_run({std::move(writer), replay, earned, shelf, saved.replay_lost});
    return saved;
}

void PlayerFiles::close_run(EndedRun run) {
    if (run.replay_lost || (run.shelf == ReplayCategory::records && scores.awaits_disk())) {
        unsaved_runs_.push_back(std::move(run));
    } else {
        run.writer->remove_journal();
    }
}

void PlayerFiles::suspend_run(ReplayWriter& writer, const Replay& replay, const std::string& mod) {
    try {
        suspended.keep(replay, mod);
        writer.remove_journal();
    } catch (const Error& error) {
        complain(error.what());
    }
}

bool PlayerFiles::withdraw_cut_short(const Recording& rejoined, const ScoreTableKey& table) {
    std::vector<ReplayFolder::Entry> entries = replays.list();
    if (const std::optional<std::filesystem::path> left = suspended.latest(table.mod))
        entries.emplace_back(ReplayFolder::Entry{*left}).read();
    bool found = false;
    for (const ReplayFolder::Entry& entry : entries) {
        if (!entry.header || !is_start_of(rejoined, *entry.header, entry.path)) continue;
        found = true;
        suspended.drop(*entry.header, table.mod);
        if (const Score* score = scores.with_replay(replays.relative_path(entry.path))) scores.remove(table, *score);
    }
    return found;
}

void PlayerFiles::retry_saves() {
    scores.save();
    progress.save();
    settings.save();
    for (EndedRun& run : std::exchange(unsaved_runs_, {})) {
        const std::optional<std::filesystem::path> path =
            run.replay_lost ? run.writer->store(run.replay, run.shelf) : std::nullopt;
        if (path) run.replay_lost = false;
        if (path && run.shelf == ReplayCategory::records) restore_score(run.earned, *path);
        close_run(std::move(run));
    }
}

void PlayerFiles::restore_score(const ScoreAndProgress& earned, const std::filesystem::path& replay) {
    Score score = earned.score.value_or(Score{});
    score.replay = replays.relative_path(replay);
    scores.restore(earned.table, score);
}

// A pilot's journal has no note, and neither has one of format 1. Those give only a replay.
void PlayerFiles::restore_run(const JournalContents& contents, const std::string& file) {
    ScoreAndProgress earned = contents.note.empty() ? ScoreAndProgress{} : read_earnings(contents.note, file);
    const auto add_progress = [&] {
        progress.update(earned.table.mod, [gained = earned.progress](Progress& stored) { stored.add(gained); });
    };
    const ReplayHeader& header = contents.replay.header;
    const bool resumable = can_be_suspended(contents.replay) && earned.progress.expeditions.empty();
    if (earned.score && resumable) {
        // A journal outlives its sitting if the disk was full, and the run may have been resumed since.
        if (!suspended.is_ahead_of(header, earned.table.mod)) suspended.keep(contents.replay, earned.table.mod);
        add_progress();
        return;
    }
    if (earned.score) {
        earned.score->points = header.claimed.best();
        earned.score->stage = header.claimed.stage;
        earned.score->ticks = header.claimed.ticks;
        earned.score->assisted = header.assisted;
        // The game may have been updated since, so the journal's own gameplay says how the run was scored.
        const Definitions& played = *contents.replay.gameplay.definitions;
        earned.table.ruleset = ruleset_of(*Run(played, header.options).mode, played.rules);
    }
    const ReplayCategory shelf = shelf_for(earned);
    if (earned.score && shelf == ReplayCategory::records) {
        // If the disk refuses the score the journal must stay, so nothing that would then be stored twice comes first.
        scores.restore(earned.table, *earned.score);
        if (scores.awaits_disk()) throw Error(scores.error_detail());
    }
    const std::filesystem::path path = replays.store(contents.replay, shelf);
    if (shelf == ReplayCategory::records) restore_score(earned, path);
    add_progress();
    // The journal of a resumed run may have been cut before its first note. That run has not ended.
    if (!resumable) suspended.drop(header, earned.table.mod);
    recovered_a_run_ = recovered_a_run_ || shelf == ReplayCategory::records || earned.progress != Progress{};
}

std::optional<std::filesystem::path> PlayerFiles::save_replay(const Replay& replay, const std::string& name) {
    try {
        return replays.store(replay, ReplayCategory::named, name);
    } catch (const Error& error) {
        complain(error.what());
        return std::nullopt;
    }
}

void PlayerFiles::complain(const std::string& message) {
    if (!message.empty() && std::ranges::count(complaints_, message) == 0) complaints_.push_back(message);
}

std::vector<std::string> PlayerFiles::take_complaints() {
    if (scores.save_error() != SaveError::none) complain(scores.error_detail());
    if (settings.save_error() != SaveError::none) complain(settings.error_detail());
    if (progress.save_error() != SaveError::none) complain(progress.error_detail());
    return {complaints_.begin() + std::exchange(taken_, std::ssize(complaints_)), complaints_.end()};
}

}  // namespace turncoat
