// Replays for the scenes' tests to watch.
#pragma once

#include <initializer_list>
#include <memory>
#include <string>
#include <utility>

#include "replay/recording.hpp"
#include "replay/verify.hpp"
#include "support/shipped.hpp"

namespace turncoat {

/// A run in which nobody touches anything, for so many ticks or until it is lost.
inline Replay idle_replay(int ticks, const RunOptions& options = {}, const std::string& pilot = {},
                          const LoadedGameplay& gameplay = shipped_content().gameplay) {
    Recording recording(gameplay, options, pilot);
    for (int i = 0; i < ticks; ++i) recording.play({});
    return recording.replay();
}

inline VerifiedReplay verified(const Replay& replay) {
    return Verifier(replay, "test.replay").finish();
}

/// The shipped gameplay, with some words replaced wherever they stand in its files or their names.
inline LoadedGameplay reworded_gameplay(std::initializer_list<std::pair<std::string, std::string>> changes) {
    const auto reword = [changes](std::string text) {
        for (const auto& [from, to] : changes) {
            for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
                text.replace(at, from.size(), to);
            }
        }
        return text;
    };
    Archive sources;
    for (const auto& [path, bytes] : *shipped_content().gameplay.sources) sources[reword(path)] = reword(bytes);
    return load_gameplay(Vfs("reworded", sources));
}

}  // namespace turncoat
