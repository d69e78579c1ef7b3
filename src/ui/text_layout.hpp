// Fits text to its box: by wrapping it, shrinking it or cutting it short.
#pragma once

#include <string>
#include <string_view>

#include "ui/screen.hpp"

namespace turncoat {

/// Breaks the lines that are too wide: after a space, a hyphen or a slash, or beside a full-width letter.
/// A word that is wider than a whole line is broken where it must be.
void wrap(std::string& text, const FontMetrics& fonts, const TextStyle& style, float width);

/// On one line, and cut short with an ellipsis if it would be wider.
std::string fitted(std::string_view text, const FontMetrics& fonts, const TextStyle& style, float width);

/// Fills a text's one blank with as much as its box has room for.
void fill_to_fit(const WidgetRef& text, std::string_view value);

/// Fills it with all of the value, in smaller letters if its box is too narrow.
void fill_shrinking(const WidgetRef& text, std::string_view value);

/// Wraps text over the texts under `lines`, and cuts the last one short.
void fill_lines(const WidgetRef& lines, std::string_view text);

}  // namespace turncoat
