// Reads the files that decide what happens in a run: rules, modes, ships, patterns and the spawns of stages.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "content/files/vfs.hpp"
#include "game/definitions/definitions.hpp"

namespace turncoat {

struct ImageUse {
    std::string path;
    Location where;
    float scale = 1;  ///< At which an image is drawn.
};

struct LoadedGameplay {
    std::shared_ptr<const Definitions> definitions;
    std::vector<ImageUse> images;  ///< Named by the definitions. None of them has been opened.

    /// Files that load as the same definitions, with each stage reduced to its spawns.
    std::shared_ptr<const Archive> sources;
    std::vector<ImageUse> sounds{};  ///< And music, likewise named and not opened.
};

/// Tells one gameplay's sources from another's.
std::uint64_t fingerprint(const Archive& sources);

/// Throws an Error at the first mistake.
LoadedGameplay load_gameplay(const Vfs& files);

/// Where the map of the stage with that name is.
std::string stage_path(const std::string& name);

}  // namespace turncoat
