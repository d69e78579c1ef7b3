#include "platform/render/software/dirty_tile_buffer.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/hash.hpp"
#include "platform/render/software/scanline.hpp"

namespace turncoat {
namespace {

constexpr int cell_side = 32;

constexpr std::size_t cell_at(int pixel) {
    return static_cast<std::size_t>(pixel / cell_side);
}

constexpr std::size_t cells_for(int pixels) {
    return cell_at(pixels + cell_side - 1);
}

std::uint64_t hash_of(std::uint64_t identity, const Quad& quad, const Area& reach) {
    // Eight bytes at a time.
    const auto bits = [](auto pair) { return std::bit_cast<std::uint64_t>(pair); };
    Hasher hasher;
    hasher.add(identity, quad.blend, quad.on_grid, bits(quad.source.min), bits(quad.source.max));
    for (const Vec2 corner : quad.corners) hasher.add(bits(corner));
    hasher.add(bits(std::array{quad.tint[0], quad.tint[1]}), bits(std::array{quad.tint[2], quad.tint[3]}));
    hasher.add(bits(std::array{reach.left, reach.top}), bits(std::array{reach.right, reach.bottom}));
    return hasher.value();
}

}  // namespace

DirtyTileBuffer::DirtyTileBuffer(int width, int height, std::size_t threads)
    : area_{0, 0, width, height},
      picture_(width + rows::slack, height),
      strips_(cells_for(height), Strip{std::vector<Cell>(cells_for(width))}),
      painters_(threads),
      threads_(std::make_unique<ThreadPool>(threads)) {}

/// Acts on each run of neighbouring cells in a strip that `take` says yes to. It asks once about every cell.
void DirtyTileBuffer::for_each_run(std::size_t row, auto take, auto act) {
    const int top = static_cast<int>(row) * cell_side;
    Area run{0, top, 0, std::min(top + cell_side, area_.bottom)};
    for (Cell& cell : strips_[row].cells) {
        const int end = std::min(run.right + cell_side, area_.right);
        if (!take(cell)) {
            if (!run.empty()) act(run);
            run.left = end;
        }
        run.right = end;
    }
    if (!run.empty()) act(run);
}

void DirtyTileBuffer::clear(Pixel ground) {
    ground_ = ground;
    up_to_date_ = false;
    strokes_.clear();
    for (Strip& strip : strips_) {
        strip.strokes.clear();
        for (Cell& cell : strip.cells) cell.wanted = ground;
    }
}

void DirtyTileBuffer::add(const std::shared_ptr<const Texels>& texels, const Quad& exact, const Area& clip) {
    const std::optional<Quad> rounded = RotatedSpriteCache::rounded(exact);
    const Quad& quad = rounded ? *rounded : exact;
    const Area reach = reach_of(quad, clip.within(area_));
    if (reach.empty()) return;
    const std::uint64_t hash = hash_of(texels->identity, quad, reach);
    for (std::size_t row = cell_at(reach.top); row < cells_for(reach.bottom); ++row) {
        Strip& strip = strips_[row];
        strip.strokes.push_back(strokes_.size());
        for (std::size_t column = cell_at(reach.left); column < cells_for(reach.right); ++column) {
            strip.cells[column].wanted = scramble(strip.cells[column].wanted + hash);
        }
    }
    strokes_.push_back({texels, quad, reach, rounded.has_value()});
    up_to_date_ = false;
}

const Bitmap& DirtyTileBuffer::picture() {
    if (std::exchange(up_to_date_, true)) return picture_;
    static constexpr auto stale = [](const Cell& cell) { return cell.painted != cell.wanted; };
    stale_rows_.clear();
    for (std::size_t row = 0; row < strips_.size(); ++row) {
        if (std::ranges::any_of(strips_[row].cells, stale)) stale_rows_.push_back(row);
    }
    // Strips share no pixels, so each is one job.
    threads_->run(stale_rows_.size(), [this](std::size_t job, std::size_t worker) {
        const auto renew = [](Cell& cell) {
            if (!stale(cell)) return false;
            cell = {cell.wanted, cell.wanted, true};
            return true;
        };
        const std::size_t row = stale_rows_[job];
        for_each_run(row, renew, [&](const Area& run) { recolour(strips_[row], run, painters_[worker]); });
    });
    return picture_;
}

const std::vector<Area>& DirtyTileBuffer::take_changes() {
    picture();
    changes_.clear();
    for (std::size_t row = 0; row < strips_.size(); ++row) {
        for_each_run(
            row, [](Cell& cell) { return std::exchange(cell.changed, false); },
            [this](const Area& run) { changes_.push_back(run); });
    }
    return changes_;
}

// A run is small enough to stay in the processor's cache while all of its layers go on.
void DirtyTileBuffer::recolour(const Strip& strip, const Area& run, Painter& painter) {
    std::fill_n(picture_.row(run.top) + run.left, run.width(), ground_);
    for (int y = run.top + 1; y < run.bottom; ++y) {
        std::copy_n(picture_.row(run.top) + run.left, run.width(), picture_.row(y) + run.left);
    }
    for (const std::size_t index : strip.strokes) {
        const auto& [texels, quad, reach, rounded] = strokes_[index];
        const Area part = reach.within(run);
        if (part.empty()) continue;
        if (rounded) {
            painter.turned.paint(picture_, part, *texels, quad);
        } else {
            painter.rasterizer.paint(picture_, reach, part, *texels, quad);
        }
    }
}

}  // namespace turncoat
