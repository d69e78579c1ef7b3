#include "session/content_and_saves.hpp"

#include "session/player_files.hpp"

namespace turncoat {

const Options& ContentAndSaves::options() const {
    static const Options defaults;
    return player ? player->settings.options() : defaults;
}

const Progress& ContentAndSaves::progress() const {
    static const Progress none;
    return player ? player->progress.of(records()) : none;
}

void ContentAndSaves::set_options(const Options& options) const {
    if (player) player->settings.set(options);
}

void ContentAndSaves::update_progress(std::function<void(Progress&)> change) const {
    if (player) player->progress.update(records(), std::move(change));
}

}  // namespace turncoat
