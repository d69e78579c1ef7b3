// Reads the objects of one map, and the templates that they are made from. For the Tiled readers only.
#pragma once

#include <map>
#include <string>

#include "content/tiled/tilesets.hpp"

namespace turncoat::tiled {

class ObjectReader {
public:
    ObjectReader(const TiledDocument& map, Tilesets& tilesets) : map_(&map), tilesets_(&tilesets) {}

    /// What the object does not say comes from its template, and what neither says from its tile.
    Object read(pugi::xml_node node);

private:
    const Object& template_of(pugi::xml_node node);

    const TiledDocument* map_;
    Tilesets* tilesets_;
    std::map<std::string, Object> templates_;
    std::size_t details_ = 0;
};

}  // namespace turncoat::tiled
