// Fits text to its box: by wrapping it, shrinking it or cutting it short.
#pragma once

#include <string>
#include <string_view>

#include "ui/screen.hpp"

namespace turncoat {

inline constexpr float line_height = 1.2f;  ///< In ems.
inline constexpr float smallest_text = 0.3f;

/// How many bytes go on the first line, not counting a space or a line break that ends it.
std::size_t first_line_length(std::string_view text, const FontMetrics& fonts, const TextStyle& style, float width);

/// Breaks the lines that are too wide: after a space, a hyphen or a slash, or beside a Chinese or Japanese letter.
/// A word that is wider than a whole line is broken where it must be.
void wrap(std::string& text, const FontMetrics& fonts, const TextStyle& style, float width);

/// Makes each line break a space, or nothing after a Chinese or Japanese letter.
void join_lines(std::string& text);

/// On one line, and cut short with an ellipsis if it would be wider.
std::string fitted(std::string_view text, const FontMetrics& fonts, const TextStyle& style, float width);

/// Fills a text's one blank with as much as its box has room for, or with all of it if the text wraps.
void fill_to_fit(const WidgetRef& text, std::string_view value);

/// Puts the text into `words`, wrapped if the design wraps. Returns the share of its size at which it fits the design's
/// box, which is never less than `smallest_text`.
float fit_to_box(std::string& words, std::string_view text, const FontMetrics& fonts, const LayoutNode& design);

/// Wraps text over the texts under `lines`, and cuts the last one short.
void fill_lines(const WidgetRef& lines, std::string_view text);

}  // namespace turncoat
