// Who is playing, and with what: all that a run needs in order to be saved.
#pragma once

#include <functional>

#include "content/content.hpp"
#include "content/mods/mod_stack.hpp"
#include "profile/options.hpp"
#include "profile/progress.hpp"

namespace turncoat {

class PlayerFiles;

struct ContentAndSaves {
    const Content& content;
    PlayerFiles* player = nullptr;   ///< Null where the player's files are to be left alone.
    const ModStack* mods = nullptr;  ///< Null unless there are some.

    /// What scores and progress are kept under. Empty for the game's own.
    std::string records() const { return mods ? mods->records : std::string(); }

    // With no player's files, these are as on a first launch, and a change is not kept.
    const Options& options() const;
    const Progress& progress() const;
    void set_options(const Options& options) const;
    /// The change must own what it captures.
    void update_progress(std::function<void(Progress&)> change) const;
};

}  // namespace turncoat
