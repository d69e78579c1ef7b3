#include "platform/text/fallback_fonts.hpp"

#include <sstream>
#include <utility>

namespace turncoat {

FallbackFonts::FallbackFonts(const ReadAsset& read) {
    std::istringstream list(try_to_read(read, fallback_list_path).value_or(""));
    for (std::string path; std::getline(list, path);) {
        if (std::optional<std::string> bytes = try_to_read(read, path); bytes && !bytes->empty())
            files_.push_back({path.find("-Bold.") != std::string::npos, std::move(*bytes)});
    }
}

std::vector<std::string_view> FallbackFonts::for_weight(bool bold) const {
    std::vector<std::string_view> fonts;
    for (const File& file : files_) {
        if (bold || !file.bold) fonts.emplace_back(file.bytes);
    }
    // A bold letter is better than a box, while a browser is still fetching the regular font.
    for (const File& file : files_) {
        if (!bold && file.bold) fonts.emplace_back(file.bytes);
    }
    return fonts;
}

}  // namespace turncoat
