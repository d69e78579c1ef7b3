// Teaches SDL the layouts of more pads, from the text of a gamecontrollerdb.txt.
#include "platform/input/gamepad.hpp"

#include <algorithm>

#include <sstream>
#include "core/encoding.hpp"
#include "core/text.hpp"
#include "platform/sdl.hpp"

namespace turncoat {
namespace {

bool is_for_this_platform(std::string_view mapping) {
    constexpr std::string_view label = ",platform:";
    const std::size_t start = mapping.find(label);
    if (start == std::string_view::npos) return true;
    mapping.remove_prefix(start + label.size());
    return SDL_strcasecmp(std::string(mapping.substr(0, mapping.find(','))).c_str(), SDL_GetPlatform()) == 0;
}

// SDL takes any word for a GUID, and any text for its buttons.
bool looks_like_mapping(std::string_view line) {
    const std::string_view device = line.substr(0, line.find(','));
    const bool guid = device.size() == 32 && device.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos;
    const bool family = device == "xinput" || device == "hidapi" || device == "default";
    return (guid || family) && std::ranges::count(line, ',') >= 3 && line.find(':') != std::string_view::npos;
}

}  // namespace

// SDL's own reader passes in silence over a mistake, and over a line that names no platform.
std::vector<std::string> add_pad_mappings(std::string_view text, const std::string& file) {
    std::istringstream lines(decode_file(text));
    std::vector<std::string> mistakes;
    int number = 0;
    for (std::string typed; std::getline(lines, typed);) {
        ++number;
        std::string line(trimmed(typed));
        if (line.empty() || line.starts_with('#') || !is_for_this_platform(line)) continue;
        // SDL may add a field of its own, and takes the comma before it for granted.
        if (!line.ends_with(',')) line += ',';
        if (!looks_like_mapping(line)) {
            mistakes.emplace_back(Error({file, number}, "a mapping should read 'GUID,name,a:b0,b:b1,...'").what());
        } else if (SDL_GameControllerAddMapping(line.c_str()) < 0) {
            mistakes.emplace_back(Error({file, number}, with_sdl_reason("cannot use this mapping")).what());
        }
    }
    return mistakes;
}

}  // namespace turncoat
