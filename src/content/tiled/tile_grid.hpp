// Reads the tile layers of one map, and keeps them within its limits. For the Tiled readers only.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "content/tiled/tilesets.hpp"

namespace turncoat::tiled {

class GridReader {
public:
    GridReader(const TiledDocument& map, Tilesets& tilesets) : map_(&map), tilesets_(&tilesets) {}

    std::shared_ptr<const Grid> read(pugi::xml_node layer);

    /// The blocks that the layers read so far have tiles in, or else the first cell.
    Rect painted() const;

private:
    void spend_cells(pugi::xml_node node, std::int64_t count);
    void find_stamps(Grid& grid, pugi::xml_node layer);
    Vec2 cell_size() const { return map_->point(map_->root(), "tilewidth", "tileheight"); }

    const TiledDocument* map_;
    Tilesets* tilesets_;
    std::optional<Rect> painted_cells_;
    std::int64_t cells_ = 0;
    std::int64_t stamps_ = 0;
    double pixels_ = 0;
};

}  // namespace turncoat::tiled
