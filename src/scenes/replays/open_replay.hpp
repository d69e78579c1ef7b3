// Reads and verifies a replay for a scene. A long one gets a progress bar, and can be cancelled.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "core/error.hpp"
#include "replay/verify.hpp"
#include "scenes/scene.hpp"

namespace turncoat {

/// One of the two is called, now or on a later tick, unless the player cancels.
struct ReplayCallbacks {
    std::function<void(VerifiedReplay replay, SceneStack& stack)> opened;
    std::function<void(const Error& error)> refused;
};

void open_replay(const std::filesystem::path& path, SceneStack& stack, const ReplayCallbacks& callbacks);

/// The progress bar that `open_replay` shows.
std::unique_ptr<Scene> verifying_scene(Verifier verifier, ReplayCallbacks callbacks);

}  // namespace turncoat
