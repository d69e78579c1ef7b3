// Plays a replay again, to find out whether it does what it says.
#pragma once

#include <string>

#include "replay/replay.hpp"
#include "replay/timeline.hpp"

namespace turncoat {

/// Returns the World at its end. Throws an Error that names `file` and the first check that fails, or the claim that
/// is untrue.
World verify(const Replay& replay, const std::string& file);

/// A replay that has been verified, with the snapshots and marks that were made on the way.
struct VerifiedReplay {
    Replay replay;
    Timeline timeline;
};

/// Does the same as `verify` a slice at a time, so that a window can go on drawing.
class Verifier {
public:
    Verifier(Replay replay, std::string file);

    /// Does about a frame's work, and returns whether it has finished. Throws as `verify` does.
    bool advance();

    /// From 0 to 1.
    float progress() const;

    /// Does whatever work is left, and gives up the result.
    VerifiedReplay finish() &&;

private:
    Replay replay_;
    Timeline timeline_;
    std::string file_;
};

}  // namespace turncoat
