// Walks the parts of a ship. Every node in a World is a Ship, which is what makes the casts here safe.
#pragma once

#include "game/world.hpp"
#include "object/tree.hpp"

namespace turncoat {

/// Visits the living parts that are mounted on the ship itself, oldest first. The visitor may release or detach them.
void for_each_part(World& world, const Ship& ship, auto&& visit) {
    for_each_child(world.objects, ship.id(), [&](auto& node) { visit(static_cast<Ship&>(node)); });
}

/// Whether one of those passes the test.
bool any_part(const World& world, const Ship& ship, auto&& test) {
    bool found = false;
    for_each_child(world.objects, ship.id(),
                   [&](const auto& node) { found = found || test(static_cast<const Ship&>(node)); });
    return found;
}

}  // namespace turncoat
