// Keeps a command from writing over anything but an earlier output of the same kind.
#pragma once

#include <cstdint>
#include <filesystem>

#include "core/file.hpp"

namespace turncoat {

enum class OutputKind : std::uint8_t { replay, png, mod_zip, player_archive };

/// Throws an Error with the reason, unless the path is free, or is a plain file that is empty or of that kind.
void check_output(const std::filesystem::path& path, OutputKind kind);

/// The same, and it must not be one of the files that the command has read.
void check_output(const std::filesystem::path& path, OutputKind kind, const ReadLog& inputs);

std::filesystem::path film_frame(const std::filesystem::path& folder, std::int64_t tick);

/// Makes the folder, or removes an earlier film's frames from it. If one fails `check_output`, none is removed.
void prepare_film_folder(const std::filesystem::path& folder, const ReadLog& inputs);

}  // namespace turncoat
