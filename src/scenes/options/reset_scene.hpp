// Asks before options or controls are put back to their defaults.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "scenes/scene.hpp"

namespace turncoat {

/// `loss` says what will be reset, and `reset` does it to the options if the player agrees.
std::unique_ptr<Scene> reset_scene(std::string loss, std::function<void(Options&)> reset);

}  // namespace turncoat
