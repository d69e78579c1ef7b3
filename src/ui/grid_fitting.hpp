// Lets a row or a grid of `copies` hold more than its designer drew, in the same room.
#pragma once

#include <cstddef>
#include <string_view>

#include "content/layout/layout.hpp"
#include "ui/screen.hpp"

namespace turncoat {

/// Gives each group of that name at least `count` children. The new ones lie on the first until they are fitted.
void add_copies(LayoutNode& node, std::string_view name, std::size_t count);

/// Shows the first `count` children. If that is more than were drawn, they shrink to share the room that those took.
void fit_copies(const WidgetRef& group, int count);

}  // namespace turncoat
