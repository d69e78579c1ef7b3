// One map serves windows of every shape: each of its pieces can move, shrink or hide in the narrower forms.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/vec2.hpp"

namespace turncoat {

enum class LayoutMode : std::uint8_t { wide, narrow, tall };

/// In the order of `LayoutMode`.
inline constexpr std::array<std::string_view, 3> form_names{"wide", "narrow", "tall"};

/// What becomes of a piece in one form.
struct LayoutOverride {
    Vec2 shift;
    float scale = 1;
    bool shown = true;
};

using LayoutOverrides = std::array<LayoutOverride, form_names.size()>;

}  // namespace turncoat
