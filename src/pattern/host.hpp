// What passes between the machine and the game that runs it.
#pragma once

#include <cstdint>
#include <optional>

#include "core/random.hpp"
#include "core/vec2.hpp"
#include "pattern/program.hpp"

namespace turncoat::pattern {

/// A running script: an emitter with all its `top` threads, or one fired bullet's actions.
enum class ScriptId : std::uint32_t { none = 0 };  // NOLINT(performance-enum-size): its values are counted, not listed

/// What a script can know about the world in one tick.
struct ScriptContext {
    Vec2 to_target{};  ///< From the script's owner to what it aims at.
    double rank = 0;
    Random* random = nullptr;            ///< The source of $rand.
    std::optional<double> fixed_rand{};  ///< Stands in for `random`, for traces.

    /// A budget that scripts draw on besides their own, so that thousands of busy ones cannot stall a tick
    /// between them. Point it at a counter that starts each tick at limits::shared_steps.
    int* shared_steps = nullptr;

    std::optional<double> aim{};  ///< The bearing of `to_target`, from a host that works out many at once.
};

struct Shot {
    Vec2 velocity;
    Tag tag = 0;                       ///< What the reader made of the <bullet>'s label, or 0.
    ScriptId script = ScriptId::none;  ///< Set if the bullet has actions. Whoever takes the shot must release it.
    int line = 0;                      ///< Of the <bullet>, for messages.
};

struct ScriptResult {
    Vec2 velocity{};        ///< The owner's move for this tick.
    bool vanished = false;  ///< The owner is to be removed. The script is finished too.
    bool finished = false;  ///< Every thread and ramp has ended, a last <wait> included, so the velocity is final.
    bool runaway = false;   ///< It passed a limit and was stopped, and this tick fired nothing. It is finished too.
};

}  // namespace turncoat::pattern
