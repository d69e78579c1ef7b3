// Asks before something is lost: the player's options, or a run.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "scenes/scene.hpp"

namespace turncoat {

/// `loss` says what will be reset, and `reset` does it to the options if the player agrees.
std::unique_ptr<Scene> reset_scene(std::string loss, std::function<void(Options&)> reset);

/// Asks whether to end the run, and calls `leave` if the player agrees.
std::unique_ptr<Scene> end_run_scene(std::function<void(SceneStack&)> leave);

/// Calls `leave` at once, unless a run is under way. Then it asks first.
void leave_run(SceneStack& stack, std::function<void(SceneStack&)> leave);

}  // namespace turncoat
