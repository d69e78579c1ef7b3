// Makes text that the game did not write, such as a file's name, fit to be shown.
#pragma once

#include <string>
#include <string_view>

#include "scenes/ui/screen.hpp"

namespace turncoat {

/// How wide a line is likely to be. It errs on the wide side.
float width_of(std::string_view text, const Lettering& lettering);

/// As many whole letters as that width holds.
std::string_view start_that_fits(std::string_view text, float ems);

/// On one line, and cut short with an ellipsis if it would be wider than so many ems, by a cautious estimate.
std::string fitted(std::string_view text, float ems);

/// Fills a text's one blank with as much as its box has room for.
void fill_to_fit(const Piece& text, std::string_view value);

/// Fills it with all of the value, in smaller letters if its box is too narrow.
void fill_shrinking(const Piece& text, std::string_view value);

/// Spreads text over the texts under `lines`, breaking at spaces where it can.
void fill_lines(const Piece& lines, std::string_view text);

}  // namespace turncoat
