#include "session/player_context.hpp"

#include "session/player_files.hpp"

namespace turncoat {

const Options& PlayerContext::options() const {
    static const Options defaults;
    return player ? player->settings.options() : defaults;
}

const Progress& PlayerContext::progress() const {
    static const Progress none;
    return player ? player->progress.of(mod ? mod->name : "") : none;
}

void PlayerContext::set_options(const Options& options) const {
    if (player) player->settings.set(options);
}

void PlayerContext::update_progress(std::function<void(Progress&)> change) const {
    if (player) player->progress.update(mod ? mod->name : "", std::move(change));
}

}  // namespace turncoat
