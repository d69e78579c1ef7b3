// The game's scenes. Each is private to its own file, and they open each other through these.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "game/run.hpp"
#include "scenes/scene.hpp"

namespace turncoat {

class World;

/// How to start a run, and so how to start it again.
struct Sortie {
    RunOptions options;
    std::string pilot;        ///< An autopilot's name, or empty for the player.
    bool fixed_seed = false;  ///< Otherwise each new attempt takes another seed.

    /// The same, for another attempt.
    Sortie again() const;
};

/// `last` gives the difficulty to offer, and the seed to go on from.
std::unique_ptr<Scene> title_scene(const RunOptions& last);
std::unique_ptr<Scene> records_scene(const RunOptions& shown_first);
std::unique_ptr<Scene> play_scene(const Sortie& sortie);
std::unique_ptr<Scene> pause_scene(const Sortie& sortie);

/// Victory or game over. The world must outlive the scene. `place` is the run's in the records, from 0.
std::unique_ptr<Scene> results_scene(const Sortie& sortie, const World& world, std::optional<int> place);

}  // namespace turncoat
