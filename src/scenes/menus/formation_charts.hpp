// A flagship's two formations, each drawn as a small chart with its name.
#pragma once

#include "content/content.hpp"
#include "ui/screen.hpp"

namespace turncoat {

/// Fills the layers "spread" and "focused" under `charts`, or hides it for a flagship that has no formation.
void show_formations(const WidgetRef& charts, const Content& content, const HullKind& flagship);

}  // namespace turncoat
