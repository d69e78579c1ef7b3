// A replay as a file: a zip of its header, its inputs, its checks and its gameplay.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "replay/replay.hpp"

namespace turncoat {

inline constexpr std::string_view replay_extension = ".replay";

std::string encode_replay(const Replay& replay);

/// Throws an Error that names `file`, and says whether it is truncated, corrupt, too large, not a replay or from a
/// newer game. It opens nothing else. What it returns is well formed, but has not been verified.
Replay decode_replay(std::string_view bytes, const std::string& file);

Replay read_replay(const std::filesystem::path& path);
ReplayHeader read_replay_header(const std::filesystem::path& path);

/// Whether it is a zip with a replay's header, of any version.
bool is_replay_file(const std::filesystem::path& path);

std::string write_header(const ReplayHeader& header);

/// Throws an Error if it is malformed, or its format or rules are newer than this game's.
ReplayHeader read_header(std::string_view text, const std::string& file);

}  // namespace turncoat
