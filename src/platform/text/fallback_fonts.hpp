// The fonts that supply the letters which Play lacks.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/font_list.hpp"
#include "platform/read_asset.hpp"

namespace turncoat {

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
