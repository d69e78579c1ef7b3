// When a run stops for a page of the story.
#pragma once

#include "game/world.hpp"
#include "scenes/scene_stack.hpp"
#include "session/run_config.hpp"

namespace turncoat {

/// Opens the page before the World's leg, unless the sortie has been told it. Returns whether it did.
bool tell_story(Sortie& sortie, const Content& content, const World& world, SceneStack& stack);

/// Opens the ending and the credits, if the run was won and its story has been told so far.
void tell_ending(const Sortie& sortie, const Content& content, const World& world, SceneStack& stack);

}  // namespace turncoat
