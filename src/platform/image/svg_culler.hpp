// Leaves out of an SVG what cannot show in one band of it. The loader would parse, flatten and sort it all, every time.
#pragma once

#include <pugixml.hpp>
#include <string>
#include <vector>

namespace turncoat {

/// Whatever it is unsure of it keeps: anything transformed, dashed or painted with a gradient.
class SvgCuller {
public:
    /// The document is a plain one, from `svg::simplify`, and must outlive it.
    explicit SvgCuller(pugi::xml_node svg);

    /// Rewrites the document's paths to hold only the figures that may reach between those two heights.
    void keep(double top, double bottom);

private:
    /// A path's data from one absolute move to the next.
    struct Figure {
        std::size_t start;
        std::size_t length;
        double top;
        double bottom;
    };

    struct Path {
        pugi::xml_attribute attribute;
        std::string data;
        std::vector<Figure> figures;
    };

    void note_path(pugi::xml_attribute data, double margin);

    std::vector<Path> paths_;
};

}  // namespace turncoat
