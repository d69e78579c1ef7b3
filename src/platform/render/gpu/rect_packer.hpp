// Finds room for rectangles on a page, and takes it back. It knows nothing of pixels.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "platform/image/bitmap.hpp"

namespace turncoat {

/// The page is cut into shelves, each for things of about one height. An empty shelf is given up.
class RectPacker {
public:
    RectPacker(int width, int height) : width_(width), rows_(height) {}

    std::optional<Area> take(int width, int height);
    /// The area is one that `take` returned.
    void release(const Area& area);

private:
    /// The free stretches of a line.
    class Gaps {
    public:
        explicit Gaps(int length) : lengths_{{0, length}} {}

        std::optional<int> take(int length);
        void release(int start, int length);

    private:
        std::map<int, int> lengths_;  ///< By where they start.
    };

    struct Shelf {
        int top;
        int height;
        Gaps columns;
        int tenants = 0;
    };

    std::optional<Area> take_from_shelves(int width, int height, int tallest_shelf);

    int width_;
    Gaps rows_;
    std::vector<Shelf> shelves_;
};

}  // namespace turncoat
