// Files held in memory, and the zips that they are stored in.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace turncoat {

/// Bytes by path.
using Archive = std::map<std::string, std::string, std::less<>>;

struct ZipLimits {
    std::size_t files = 0;
    std::size_t unpacked_bytes = 0;
};

bool looks_like_zip(std::string_view bytes);

/// Unpacks every file, or only those `wanted`. Throws an Error that names `file` if the zip is cut short or damaged,
/// has a path that leads out of it, or declares more than the limits, which is found out before anything is unpacked.
Archive read_zip(std::string_view bytes, const std::string& file, ZipLimits limits,
                 const std::function<bool(std::string_view path)>& wanted = {});

/// The same files always give the same bytes.
std::string write_zip(const Archive& archive);

}  // namespace turncoat
