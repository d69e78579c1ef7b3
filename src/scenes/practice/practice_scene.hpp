// The way back from a run in Practice.
#pragma once

#include <memory>

#include "scenes/scene.hpp"
#include "session/run_config.hpp"

namespace turncoat {

/// The practice screen, with all that was chosen for that run in hand. Backing out of it opens the title.
std::unique_ptr<Scene> back_to_practice(const RunConfig& last);

}  // namespace turncoat
