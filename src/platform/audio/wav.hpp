// What SDL does not check of a WAV file.
#pragma once

#include <string_view>

#include "core/image_header.hpp"

namespace turncoat {

/// SDL plays as much as there is, whatever the header claims.
inline bool wav_is_cut_short(std::string_view bytes) {
    return bytes.starts_with("RIFF") && bytes.size() >= 8 && little_endian(bytes.substr(4, 4)) > bytes.size();
}

}  // namespace turncoat
