// Sets a page of the story in rows.
#pragma once

#include <string_view>
#include <vector>

#include "content/layout/layout.hpp"
#include "content/text/story_lines.hpp"
#include "platform/text/font_metrics.hpp"

namespace turncoat {

/// A line that is too wide for `row` is wrapped, while there are rows to spare.
std::vector<StoryLine> lay_out_page(std::string_view page, const FontMetrics& fonts, const LayoutNode& row,
                                    std::size_t rows);

}  // namespace turncoat
