// The one way to and from the disk. Every path held as a string is UTF-8, on Windows too.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace turncoat {

std::filesystem::path from_utf8(std::string_view text);
std::string to_utf8(const std::filesystem::path& path);

/// The file's bytes. Throws an Error that names the file and the cause, one of which is being larger than `most`.
std::string read_file(const std::filesystem::path& path, std::size_t most = std::size_t{64} << 20U);

/// Writes beside the file, syncs, and renames: a crash or a full disk leaves the old contents whole.
/// Throws an Error that names the file and the cause.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace turncoat
