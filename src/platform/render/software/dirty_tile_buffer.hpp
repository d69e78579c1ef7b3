// A picture in memory that is painted again only where a frame differs from the one before.
//
// A frame's quads are first only noted. Each square cell of the picture gets a hash of those that touch it, and a cell
// whose hash is unchanged keeps its pixels. So whatever stands still costs nothing, however many layers deep it is.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "platform/render/software/rasterizer.hpp"
#include "platform/render/software/rotated_sprite_cache.hpp"
#include "platform/thread_pool.hpp"

namespace turncoat {

class DirtyTileBuffer {
public:
    /// The picture is the same for any number of threads.
    DirtyTileBuffer(int width, int height, std::size_t threads = 1);

    Area area() const { return area_; }

    /// Starts a frame.
    void clear(Pixel ground);
    void add(const std::shared_ptr<const Texels>& texels, const Quad& exact, const Area& clip);

    /// Brings the picture up to date with the frame so far. It is a little wider than `area`.
    const Bitmap& picture();
    /// Where the picture has changed since this was last asked. Good until the next call.
    const std::vector<Area>& take_changes();

private:
    struct Stroke {
        std::shared_ptr<const Texels> texels;  ///< Kept, since the texture may end before the frame does.
        Quad quad;
        Area reach;
        bool rounded = false;  ///< For `RotatedSpriteCache`.
    };

    struct Cell {
        std::uint64_t wanted = 0;
        std::uint64_t painted = 0;
        bool changed = false;
    };

    /// One row of cells.
    struct Strip {
        std::vector<Cell> cells;
        std::vector<std::size_t> strokes;
    };

    /// What one thread paints with.
    struct Painter {
        Rasterizer rasterizer;
        RotatedSpriteCache turned;
    };

    void for_each_run(std::size_t row, auto take, auto act);
    void recolour(const Strip& strip, const Area& run, Painter& painter);

    Area area_;
    Bitmap picture_;
    Pixel ground_ = 0;
    bool up_to_date_ = true;
    std::vector<Stroke> strokes_;
    std::vector<Strip> strips_;
    std::vector<Area> changes_;
    std::vector<std::size_t> stale_rows_;
    std::vector<Painter> painters_;
    std::unique_ptr<ThreadPool> threads_;
};

}  // namespace turncoat
