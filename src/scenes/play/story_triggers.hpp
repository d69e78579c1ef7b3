// When a run stops for a page of the story.
#pragma once

#include "game/world.hpp"
#include "scenes/scene_stack.hpp"
#include "session/run_config.hpp"

namespace turncoat {

/// Opens the page before the World's segment, unless the run has been told it. Returns whether it did.
bool show_story(RunConfig& config, const Content& content, const World& world, SceneStack& stack);

/// Opens the ending and the credits, if the run was won and its story has been told so far.
void show_ending(const RunConfig& config, const Content& content, const World& world, SceneStack& stack);

}  // namespace turncoat
