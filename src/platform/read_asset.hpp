// How pictures, fonts and sounds reach the platform, which knows nothing of folders, zips or mods.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace turncoat {

/// The bytes of a path within the assets. Throws an Error if there is no such file.
using ReadAsset = std::function<std::string(std::string_view path)>;

inline std::optional<std::string> try_to_read(const ReadAsset& read, std::string_view path) {
    try {
        return read(path);
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace turncoat
