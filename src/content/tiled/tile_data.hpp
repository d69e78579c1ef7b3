// Unpacks the tile numbers of a layer from whichever form Tiled saved them in. For the Tiled readers only.
#pragma once

#include <cstdint>
#include <vector>

#include "content/tiled/tiled_document.hpp"

namespace turncoat::tiled {

/// `holder` is `data` itself, or one of its chunks. Throws an Error unless it holds exactly `count` numbers, and
/// never unpacks more than that.
std::vector<std::uint32_t> unpack_cells(const TiledDocument& source, pugi::xml_node data, pugi::xml_node holder,
                                        std::size_t count);

/// A tile's number with its flips, as an attribute or a CSV field spells it.
std::uint32_t parse_gid(const TiledDocument& source, pugi::xml_node node, std::string_view digits);

}  // namespace turncoat::tiled
