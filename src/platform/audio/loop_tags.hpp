// The tags with which an Ogg file asks for an introduction that plays once.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace turncoat {

/// In samples of the file's own rate.
struct MusicLoop {
    std::int64_t start = 0;
    std::int64_t end = 0;
};

/// Reads LOOPSTART, and LOOPEND or LOOPLENGTH, from comments such as "LOOPSTART=44100". With none it is the whole
/// track. Nothing if they cannot be read, or leave nothing to loop.
std::optional<MusicLoop> loop_from_tags(std::span<const std::string> comments, long rate, std::int64_t samples);

}  // namespace turncoat
