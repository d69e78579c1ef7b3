// Turns an SVG as editors write it into plain files that SDL2_image draws rightly, and a plan for putting them
// together.
#pragma once

#include <cstdint>
#include <pugixml.hpp>
#include <string>
#include <vector>

#include "svg/finding.hpp"

namespace turncoat::svg {

/// A picture as large as the whole image: a plain file, or else its children, laid down in order.
struct Layer {
    /// A mask keeps as much of what has been laid down before it as its alpha, or its luminance, says.
    enum class Role : std::uint8_t { paint, alpha_mask, luminance_mask };

    std::string file;
    std::vector<Layer> children;
    float opacity = 1;
    Role role = Role::paint;
};

struct Simplified {
    Layer picture;  ///< One plain file, unless there are clips, masks or translucent groups.
    Findings findings;
};

/// Whatever it finds is left out, or drawn as nearly as it can be.
Simplified simplify(pugi::xml_node root);

}  // namespace turncoat::svg
