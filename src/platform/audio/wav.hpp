// What SDL does not check of a WAV file.
#pragma once

#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/image_header.hpp"

namespace turncoat {

/// SDL plays as much as there is, whatever the header claims. This throws an Error that names `path`.
inline void refuse_cut_wav(const std::string& path, std::string_view bytes) {
    if (bytes.starts_with("RIFF") && bytes.size() >= 8 && little_endian(bytes.substr(4, 4)) > bytes.size())
        throw Error({path}, "the sound is cut short");
}

}  // namespace turncoat
