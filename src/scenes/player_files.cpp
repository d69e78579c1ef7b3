#include "scenes/player_files.hpp"

#include <algorithm>
#include <utility>

#include "platform/rebinding.hpp"

namespace turncoat {

PlayerFiles::PlayerFiles(const std::filesystem::path& folder)
    : scores(folder),
      settings(folder),
      progress(folder),
      replays(folder / "replays"),
      mods_folder(folder / "mods"),
      screenshots_folder(folder / "screenshots") {
    for (const std::string& message : settings.bad_values()) complain(message);
    for (const std::string& message : mistakes_in(settings.options().controls)) complain(message);
    for (const std::string& message : replays.recover()) complain(message);
}

std::optional<std::filesystem::path> PlayerFiles::save_replay(const Replay& replay, const std::string& name) {
    try {
        return replays.store(replay, Shelf::named, name);
    } catch (const Error& error) {
        complain(error.what());
        return std::nullopt;
    }
}

void PlayerFiles::complain(const std::string& message) {
    if (!message.empty() && std::ranges::count(complaints_, message) == 0) complaints_.push_back(message);
}

std::vector<std::string> PlayerFiles::take_complaints() {
    if (scores.trouble() != Trouble::none) complain(scores.trouble_detail());
    if (settings.trouble() != Trouble::none) complain(settings.trouble_detail());
    if (progress.trouble() != Trouble::none) complain(progress.trouble_detail());
    return {complaints_.begin() + std::exchange(taken_, std::ssize(complaints_)), complaints_.end()};
}

}  // namespace turncoat
