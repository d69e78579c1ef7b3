// Knows which letters the game's fonts can draw.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "platform/read_asset.hpp"

namespace turncoat {

class FontCoverage {
public:
    /// With no fonts to ask, it has every letter.
    FontCoverage() = default;
    /// A font that cannot be read is passed over, since drawing with it reports that.
    explicit FontCoverage(const ReadAsset& read);

    /// Whether both the regular and the bold font draw it, as a letter that can stand by itself.
    bool has(char32_t letter) const;

private:
    struct Font;
    std::vector<std::shared_ptr<const Font>> fonts_;
    mutable std::map<char32_t, bool> answers_;  ///< Prompts ask again in every tick.
};

}  // namespace turncoat
