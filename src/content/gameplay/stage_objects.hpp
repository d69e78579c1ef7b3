// The part of a stage's map that decides what happens: its spawns and paths, without its layers, tiles or images.
#pragma once

#include <string>
#include <vector>

#include "content/tiled/tiled.hpp"

namespace turncoat {

/// The objects that have a class or are polylines, in order of id, so that moving one to another layer changes
/// nothing about the play. Each is reduced to a point or a line, and its position is on the map itself.
std::vector<tiled::Object> stage_objects(const tiled::Map& map);

/// A map that holds only those objects, and gives the same stage. It is what a replay carries.
std::string write_reduced_stage(const tiled::Map& map);

}  // namespace turncoat
