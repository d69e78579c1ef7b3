// The results' list of what ended each life.
#pragma once

#include "game/world.hpp"
#include "ui/screen.hpp"

namespace turncoat {

/// `panel` has a `title`, and a row under `causes` for each death. If there are too few, the latest are shown.
void show_death_log(const WidgetRef& panel, const Content& content, const World& world);

}  // namespace turncoat
