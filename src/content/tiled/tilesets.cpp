#include "content/tiled/tilesets.hpp"

#include <fmt/format.h>

#include "content/parse/sprite_style.hpp"

namespace turncoat::tiled {
namespace {

constexpr std::uint32_t flipped_horizontally = 0x80000000;
constexpr std::uint32_t flipped_vertically = 0x40000000;
constexpr std::uint32_t flipped_diagonally = 0x20000000;

constexpr std::size_t most_tilesets = 1000;
constexpr Range tile_side{1, 100'000};
constexpr Range tile_gap{0, 100'000};

// A Sheet counts its columns and rows in a byte, so a tileset with more is cut into pages.
constexpr int page_side = 255;

Vec2 to_point(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

std::optional<Image> tile_of_sheet(const TiledDocument& source, pugi::xml_node tileset, const Image& sheet, int id) {
    const int width = source.attribute(tileset, "tilewidth").as_integer(tile_side);
    const int height = source.attribute(tileset, "tileheight").as_integer(tile_side);
    const int margin = source.attribute(tileset, "margin", "0").as_integer(tile_gap);
    const int gap = source.attribute(tileset, "spacing", "0").as_integer(tile_gap);
    // Tiled counts what fits in the image, and asks for no margin on the far sides.
    const int columns = (static_cast<int>(sheet.size.x) - margin + gap) / (width + gap);
    const int rows = (static_cast<int>(sheet.size.y) - margin + gap) / (height + gap);
    if (columns < 1 || id / columns >= rows) return std::nullopt;

    const int column = id % columns;
    const int row = id / columns;
    const int left = column - column % page_side;
    const int top = row - row % page_side;
    const SheetSlicing page{.corner = to_point(margin + left * (width + gap), margin + top * (height + gap)),
                            .frame_size = to_point(width, height),
                            .gap = static_cast<float>(gap),
                            .sheet = {static_cast<std::uint8_t>(std::min(columns - left, page_side)),
                                      static_cast<std::uint8_t>(std::min(rows - top, page_side))},
                            .transparent = sheet.slicing ? sheet.slicing->transparent : std::nullopt};
    return cut(sheet, page, (row - top) * page.sheet.columns + column - left);
}

// Since Tiled 1.9, a tile of a collection may show only part of its image.
Image tile_of_collection(const TiledDocument& source, pugi::xml_node tile) {
    Image whole = source.image(tile.child("image"));
    if (tile.attribute("width").empty()) return whole;
    const auto whole_number = [&](const char* name, Range range) {
        return source.attribute(tile, name, "0").as_integer(range);
    };
    const SheetSlicing part{
        .corner = to_point(whole_number("x", tile_gap), whole_number("y", tile_gap)),
        .frame_size = to_point(whole_number("width", tile_side), whole_number("height", tile_side))};
    if (!Rect{{}, whole.size}.contains(part.corner + part.frame_size)) {
        source.fail(tile, "the tile reaches outside its image; in Tiled, change its Image Rect");
    }
    return cut(std::move(whole), part);
}

}  // namespace

Tilesets::Tilesets(const TiledDocument& owner) : owner_(&owner) {
    std::size_t count = 0;
    for (const pugi::xml_node reference : owner.root().children("tileset")) {
        if (++count > most_tilesets) owner.fail(reference, fmt::format("a map may have {} tilesets", most_tilesets));
        Tileset tileset{&owner, reference};
        if (!reference.attribute("source").empty()) {
            const std::string path = owner.file(reference, "source");
            tileset.source = &external_.try_emplace(path, owner.files(), path, "tileset").first->second;
            tileset.node = tileset.source->root();
        }
        by_first_id_[owner.attribute(reference, "firstgid").as_integer(any_id)] = std::move(tileset);
    }
}

PlacedTile Tilesets::stamp(std::uint32_t gid, pugi::xml_node user) {
    const auto id = static_cast<int>(gid & id_bits);
    std::shared_ptr<const Tile>& tile = tiles_[id];
    if (const auto after = by_first_id_.upper_bound(id); !tile && after != by_first_id_.begin()) {
        auto& [first_id, tileset] = *std::prev(after);
        tile = tileset.tile(id - first_id);
    }
    if (!tile) owner_->fail(user, fmt::format("no tileset has tile {}", id));
    const int flips = ((gid & flipped_horizontally) != 0 ? 1 : 0) + ((gid & flipped_vertically) != 0 ? 2 : 0);
    return {tile, static_cast<Flip>(flips), (gid & flipped_diagonally) != 0};
}

std::optional<Image> Tilesets::Tileset::image_of(int id) {
    if (!sheet && !node.child("image").empty()) sheet = source->image(node.child("image"));
    if (sheet) return tile_of_sheet(*source, node, *sheet, id);
    const pugi::xml_node element = described[id];
    return element.child("image").empty() ? std::nullopt : std::optional(tile_of_collection(*source, element));
}

std::shared_ptr<const Tile> Tilesets::Tileset::tile(int id) {
    if (described.empty()) {
        for (const pugi::xml_node element : node.children("tile")) {
            described[source->attribute(element, "id").as_integer(any_id)] = element;
        }
    }
    const std::optional<Image> image = image_of(id);
    if (!image) return nullptr;

    const pugi::xml_node element = described[id];
    Tile read{.image = *image,
              .offset = source->point(node.child("tileoffset"), "x", "y"),
              .fills_cell = source->attribute(node, "tilerendersize").text == "grid",
              .keeps_proportions = source->attribute(node, "fillmode").text == "preserve-aspect-fit",
              .type = class_of(element),
              .properties = source->properties(element)};
    const ConfigValue alignment = source->attribute(node, "objectalignment", "unspecified");
    if (alignment.text != "unspecified") read.anchor = alignment.as_choice<Anchor>(anchor_words);

    std::int64_t elapsed = 0;
    for (const pugi::xml_node frame : element.child("animation").children("frame")) {
        const int shown = source->attribute(frame, "tileid").as_integer(any_id);
        const std::optional<Image> picture = image_of(shown);
        if (!picture) source->fail(frame, fmt::format("this tileset has no tile {}", shown));
        elapsed += source->attribute(frame, "duration", "0").as_integer(any_id);
        read.animation.push_back({*picture, elapsed});
    }
    return std::make_shared<Tile>(std::move(read));
}

}  // namespace turncoat::tiled
