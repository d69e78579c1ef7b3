// The tilesets of one map or template, which say what its tile numbers mean. For the Tiled readers only.
#pragma once

#include <cstdint>
#include <map>
#include <memory>

#include "content/tiled/tiled_document.hpp"

namespace turncoat::tiled {

/// A tile is read when it is first asked for, so a large tileset costs only what is used of it.
class Tilesets {
public:
    /// The bits of a global id that number the tile. The rest are its flips.
    static constexpr std::uint32_t id_bits = 0x0fffffff;

    /// `owner` must outlive it.
    explicit Tilesets(const TiledDocument& owner);

    /// Throws an Error at `user`, an element of the owner, if there is no such tile.
    PlacedTile stamp(std::uint32_t gid, pugi::xml_node user);

private:
    struct Tileset {
        const TiledDocument* source = nullptr;
        pugi::xml_node node;
        std::map<int, pugi::xml_node> described;  ///< The tiles that have an element of their own.
        std::optional<Image> sheet;

        std::optional<Image> image_of(int id);
        std::shared_ptr<const Tile> tile(int id);
    };

    const TiledDocument* owner_;
    std::map<std::string, TiledDocument> external_;
    std::map<int, Tileset> by_first_id_;
    std::map<int, std::shared_ptr<const Tile>> tiles_;
};

}  // namespace turncoat::tiled
