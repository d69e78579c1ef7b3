// The words that content files use for how a sprite is drawn.
#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "content/parse/table_reader.hpp"
#include "object/sprite.hpp"

namespace turncoat {

/// As Tiled spells them.
inline constexpr std::array<std::pair<std::string_view, Anchor>, 9> anchor_words{{
    {"topleft", Anchor::top_left},
    {"top", Anchor::top},
    {"topright", Anchor::top_right},
    {"left", Anchor::left},
    {"center", Anchor::centre},
    {"right", Anchor::right},
    {"bottomleft", Anchor::bottom_left},
    {"bottom", Anchor::bottom},
    {"bottomright", Anchor::bottom_right},
}};

/// Changes whatever `anchor`, `blend`, `columns`, `rows`, `frame` and `tint` the fields have.
void read_style(TableReader& fields, SpriteDef& look);

}  // namespace turncoat
