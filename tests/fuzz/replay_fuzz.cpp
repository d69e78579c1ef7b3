// A replay. An input that is no zip is a bundle of members, which take the place of those in a sound replay.
#include <fmt/format.h>

#include "content/diagnostics.hpp"
#include "fuzz/fuzzing.hpp"
#include "fuzz/small_game.hpp"
#include "replay/replay_file.hpp"
#include "replay/verify.hpp"

namespace turncoat {
namespace {

// A header may say FINGERPRINT for the one that fits, which no fuzzer could guess.
std::string forge(std::string_view input) {
    static const Archive sound = read_zip(encode_replay(small_replay()), "sound", {100, content_limits::mebibyte});
    Archive members = unbundle(input, "replay.toml");
    members.insert(sound.begin(), sound.end());

    constexpr std::string_view folder = "gameplay/";
    Archive sources;
    for (const auto& [path, bytes] : members) {
        if (path.starts_with(folder)) sources[path.substr(folder.size())] = bytes;
    }
    constexpr std::string_view blank = "FINGERPRINT";
    std::string& header = members["replay.toml"];
    if (const std::size_t at = header.find(blank); at != std::string::npos) {
        header.replace(at, blank.size(), fmt::format("{:016x}", fingerprint(sources)));
    }
    return write_zip(members);
}

}  // namespace

void fuzz(std::string_view input) {
    const Replay replay = decode_replay(looks_like_zip(input) ? std::string(input) : forge(input), "fuzzed.replay");
    try {
        insist(decode_replay(encode_replay(replay), "again").inputs == replay.inputs, "a replay keeps its inputs");
    } catch (const Error& error) {
        insist(false, error.what());
    }

    // Past where `verify` would stop, since whoever made the file could have made its checks fit.
    World world = replay.start();
    for (const Input& tick : replay.inputs) {
        if (too_busy(world)) return;
        world.step(tick);
    }
    Diagnostics ignored;
    try_collect(&ignored, [&] { verify(replay, "fuzzed.replay"); });
}

}  // namespace turncoat
