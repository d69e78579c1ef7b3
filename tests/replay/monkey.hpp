// Seeded random play, for properties that must hold whatever the players do.
#pragma once

#include <doctest/doctest.h>

#include <functional>

#include "core/random.hpp"
#include "replay/recording.hpp"
#include "replay/verify.hpp"
#include "support/shipped.hpp"

namespace turncoat {

/// Holds a random input for each seat, and changes it about once in `patience` ticks.
class Monkey {
public:
    explicit Monkey(std::uint64_t seed, int patience = 8) : random_(seed), patience_(patience) {}

    Input next() {
        for (PlayerInput& controls : input_.seats) {
            if (random_.below(patience_) != 0) continue;
            controls.buttons = static_cast<std::uint8_t>(random_.below(16));
            const Vec2 direction = heading(random_.between(0, 360));
            controls.steer(direction * random_.between(0, 1.3f));
        }
        return input_;
    }

    void play(Recording& recording, int ticks) {
        for (int i = 0; i < ticks; ++i) recording.play(next());
    }

private:
    Random random_;
    int patience_;
    Input input_;
};

inline Recording random_run(int ticks, const RunOptions& options = {}) {
    Recording recording(shipped_content().gameplay, options);
    Monkey(options.seed).play(recording, ticks);
    return recording;
}

/// The message of the Error that it throws, or nothing.
inline std::string refusal(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

inline bool says(const std::string& message, std::string_view part) {
    return message.find(part) != std::string::npos;
}

}  // namespace turncoat
