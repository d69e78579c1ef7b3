#include "content/tiled/tile_grid.hpp"

#include <fmt/format.h>

#include <array>

#include "content/tiled/tile_data.hpp"
#include "content/tiled/tile_placement.hpp"

namespace turncoat::tiled {
namespace {

// Each is for all the layers of a map together.
constexpr std::int64_t most_cells = 16'000'000;
constexpr std::int64_t most_stamps = 250'000;
constexpr double most_pixels = 4e9;

constexpr Range any_cell{-1'000'000, 1'000'000};
constexpr Range any_count{0, 1'000'000};

// Tiled keeps an infinite map in squares of this many cells, whatever size of chunk it saves.
constexpr float block_side = 16;

constexpr std::array<std::pair<std::string_view, int>, 4> render_orders{
    {{"right-down", 0}, {"left-down", 1}, {"right-up", 2}, {"left-up", 3}}};

/// A rectangle of cells, and the element that lists them.
struct Chunk {
    pugi::xml_node holder;
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    std::int64_t count() const { return std::int64_t{right - left} * (bottom - top); }
};

std::vector<Chunk> chunks_of(const TiledDocument& map, pugi::xml_node layer) {
    const auto chunk = [&](pugi::xml_node holder, pugi::xml_node measured) {
        const int left = map.attribute(holder, "x", "0").as_integer(any_cell);
        const int top = map.attribute(holder, "y", "0").as_integer(any_cell);
        return Chunk{holder, left, top, left + map.attribute(measured, "width").as_integer(any_count),
                     top + map.attribute(measured, "height").as_integer(any_count)};
    };
    const pugi::xml_node data = layer.child("data");
    std::vector<Chunk> chunks;
    for (const pugi::xml_node node : data.children("chunk")) chunks.push_back(chunk(node, node));
    if (chunks.empty() && !data.first_child().empty()) chunks.push_back(chunk(data, layer));
    return chunks;
}

Chunk around(const std::vector<Chunk>& chunks) {
    Chunk all = chunks.empty() ? Chunk{} : chunks.front();
    for (const Chunk& one : chunks) {
        all.left = std::min(all.left, one.left);
        all.top = std::min(all.top, one.top);
        all.right = std::max(all.right, one.right);
        all.bottom = std::max(all.bottom, one.bottom);
    }
    return all;
}

}  // namespace

std::shared_ptr<const Grid> GridReader::read(pugi::xml_node layer) {
    const std::vector<Chunk> chunks = chunks_of(*map_, layer);
    const Chunk all = around(chunks);
    std::int64_t listed = 0;
    for (const Chunk& chunk : chunks) listed = std::min(listed + chunk.count(), most_cells + 1);
    spend_cells(layer, std::max(all.count(), listed));

    const int order = map_->attribute(map_->root(), "renderorder", "right-down").as_choice<int>(render_orders);
    const Vec2 shift = map_->point(layer, "x", "y");
    Grid grid{.cell_size = {map_->attribute(map_->root(), "tilewidth").as_number({1, 100'000}),
                            map_->attribute(map_->root(), "tileheight").as_number({1, 100'000})},
              .columns = all.right - all.left,
              .rows = all.bottom - all.top,
              .leftwards = order % 2 == 1,
              .upwards = order / 2 == 1};
    grid.corner = (shift + Vec2{static_cast<float>(all.left), static_cast<float>(all.top)}) * grid.cell_size;

    for (const Chunk& chunk : chunks) {
        const auto cells =
            unpack_cells(*map_, layer.child("data"), chunk.holder, static_cast<std::size_t>(chunk.count()));
        // Only now, so that a short file cannot claim the memory of a large one.
        grid.cells.resize(static_cast<std::size_t>(all.count()));
        auto gid = cells.begin();
        for (int y = chunk.top; y < chunk.bottom; ++y) {
            for (int x = chunk.left; x < chunk.right; ++x, ++gid) {
                if ((*gid & Tilesets::id_bits) == 0) continue;
                const int place = (y - all.top) * grid.columns + x - all.left;
                grid.cells[static_cast<std::size_t>(place)] = *gid;
                const Vec2 cell{static_cast<float>(x), static_cast<float>(y)};
                painted_cells_ = Rect{cell, cell}.joined(painted_cells_.value_or(Rect{cell, cell}));
            }
        }
    }
    find_stamps(grid, layer);
    return std::make_shared<Grid>(std::move(grid));
}

Rect GridReader::painted() const {
    if (!painted_cells_) return {{}, cell_size()};
    const auto block_of = [](Vec2 cell) {
        return Vec2{std::floor(cell.x / block_side), std::floor(cell.y / block_side)};
    };
    const Vec2 block_size = cell_size() * block_side;
    return {block_of(painted_cells_->min) * block_size, (block_of(painted_cells_->max) + Vec2{1, 1}) * block_size};
}

void GridReader::spend_cells(pugi::xml_node node, std::int64_t count) {
    cells_ += count;
    if (cells_ > most_cells) map_->fail(node, fmt::format("a map's tile layers may span {} cells in all", most_cells));
}

void GridReader::find_stamps(Grid& grid, pugi::xml_node layer) {
    for (const std::uint32_t gid : grid.cells) {
        if (gid == 0) continue;
        const auto [entry, is_new] = grid.stamps.try_emplace(gid);
        if (is_new && ++stamps_ > most_stamps) {
            map_->fail(layer, fmt::format("a map's layers may use {} different tiles in all", most_stamps));
        }
        if (is_new) entry->second = tilesets_->stamp(gid, layer);

        const Tile& tile = *entry->second.tile;
        const Vec2 size = size_in_cell(tile, grid.cell_size);
        pixels_ += static_cast<double>(size.x * size.y);
        if (pixels_ > most_pixels) {
            map_->fail(layer, fmt::format("a map's tiles may cover {:.0f} pixels in all", most_pixels));
        }
        if (is_new) grid.overhang = std::max(grid.overhang, overhang_of(entry->second, grid.cell_size));
    }
}

}  // namespace turncoat::tiled
