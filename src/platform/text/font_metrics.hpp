// Measures text by the fonts' own metrics, before any of it has been rasterised.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "object/sprite.hpp"
#include "platform/read_asset.hpp"
#include "platform/text/fallback_fonts.hpp"

namespace turncoat {

class FontMetrics {
public:
    /// With no fonts to ask, it has every letter and cannot measure.
    FontMetrics() = default;
    /// Throws an Error that names the regular or the bold font if it cannot be read.
    explicit FontMetrics(const ReadAsset& read,
                         std::shared_ptr<const FallbackFonts> fallbacks = std::make_shared<FallbackFonts>());

    /// Whether both the regular and the bold font draw it, with no fallback, as a letter that can stand by itself.
    bool has(char32_t letter) const;

    /// Those of the text that would show as boxes, each once.
    std::string missing_letters(std::string_view text) const;

    /// Of its widest line. Drawing rounds each letter to whole pixels, so small text differs by a few percent.
    float width_of(std::string_view text, const TextStyle& style) const;

    /// As many whole letters of one line as that width holds.
    std::string_view start_that_fits(std::string_view line, const TextStyle& style, float width) const;

private:
    struct Fonts;

    /// How far the line grows when `letter` follows `before`, which is 0 at its start.
    float step(char32_t before, char32_t letter, const TextStyle& style) const;

    std::shared_ptr<const Fonts> fonts_;
};

}  // namespace turncoat
