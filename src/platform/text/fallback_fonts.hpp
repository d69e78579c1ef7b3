// The fonts that supply the letters which Play lacks.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "platform/read_asset.hpp"

namespace turncoat {

/// The asset that lists them, a path to a line, in the order in which they are asked.
inline constexpr std::string_view fallback_list_path = "fonts/fallbacks";

class FallbackFonts {
public:
    FallbackFonts() = default;
    /// One that cannot be read is left out.
    explicit FallbackFonts(const ReadAsset& read);

    /// Their bytes. Bold text makes do with a regular font, but not the other way round.
    std::vector<std::string_view> for_weight(bool bold) const;

    bool operator==(const FallbackFonts&) const = default;

private:
    struct File {
        bool bold = false;
        std::string bytes;

        bool operator==(const File&) const = default;
    };

    std::vector<File> files_;
};

}  // namespace turncoat
