// The player's files. Whatever is in them, the game starts, saves a change, and finds it again.
#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "fuzz/fuzzing.hpp"
#include "profile/progress_file.hpp"
#include "profile/scores.hpp"
#include "profile/settings.hpp"
#include "support/scratch.hpp"

namespace turncoat {
namespace {

SaveError try_settings(const std::filesystem::path& folder) {
    Settings settings(folder);
    const SaveError found = settings.save_error();
    Options options = settings.options();
    options.rewind = !options.rewind;
    options.controls["solo.keys.fire"] = {"Q"};
    settings.set(options);
    insist(found == SaveError::newer_version || Settings(folder).options().rewind == options.rewind,
           "a setting is kept");
    return found;
}

SaveError try_scores(const std::filesystem::path& folder) {
    Scores scores(folder);
    const SaveError found = scores.save_error();
    const ScoreTableKey key{"campaign", "normal", "kestrel"};
    scores.add(key, {.points = 5000, .stage = 1, .date = "2000-01-01"});
    insist(found == SaveError::newer_version || std::ranges::equal(Scores(folder).table(key), scores.table(key)),
           "a score is kept");
    return found;
}

SaveError try_progress(const std::filesystem::path& folder) {
    ProgressFile file(folder);
    const SaveError found = file.save_error();
    file.update("", [](Progress& progress) { progress.stages.insert("new"); });
    insist(found == SaveError::newer_version || ProgressFile(folder).of("") == file.of(""), "progress is kept");
    return found;
}

}  // namespace

void fuzz(std::string_view input) {
    const Scratch folder;
    for (const char* name : {"settings.toml", "scores.toml", "progress.toml"}) folder.write(name, input);
    const std::array found{try_settings(folder.path()), try_scores(folder.path()), try_progress(folder.path())};
    if (std::ranges::count(found, SaveError::none) < std::ssize(found)) throw Error("one of them cannot use it");
}

}  // namespace turncoat
