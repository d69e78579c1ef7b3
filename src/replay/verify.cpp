#include "replay/verify.hpp"

#include <fmt/format.h>

namespace turncoat {
namespace {

// Counted in objects updated and not in time, so that it is the same on every machine.
constexpr std::size_t work_per_slice = 200'000;
constexpr std::size_t work_per_empty_tick = 50;

std::string describe(const RunSummary& standing) {
    std::string text = fmt::format("a score of {} and the result '{}' on stage {}", standing.score,
                                   word_for(standing.result), standing.stage);
    if (standing.forfeited > 0) text += fmt::format(", after losing {} to a continue", standing.forfeited);
    return text;
}

/// Call it after each tick.
void verify_tick(const Replay& replay, const World& world, const std::string& file) {
    const std::int64_t tick = world.tick();
    const bool last = tick == std::ssize(replay.inputs);
    const std::int64_t second = (tick - 1) / ticks_per_check;
    if ((tick % ticks_per_check == 0 || last) &&
        checksum_of(world, replay.inputs) != replay.checks.at(static_cast<std::size_t>(second))) {
        throw Error({file},
                    fmt::format("differs at tick {}; it last agreed at tick {}", tick, second * ticks_per_check));
    }
    if (!last && world.result != Result::running) {
        throw Error({file}, fmt::format("differs at tick {}: the run ends there, but the replay goes on", tick));
    }
}

void verify_claim(const RunSummary& claimed, const World& world, const std::string& file) {
    RunSummary found = RunSummary::of(world);
    if (claimed.forfeited == 0) found.forfeited = 0;
    if (found != claimed) {
        throw Error({file}, fmt::format("claims {}, but its inputs give {}", describe(claimed), describe(found)));
    }
}

}  // namespace

World verify(const Replay& replay, const std::string& file) {
    World world = replay.start();
    ReplayInput source(replay);
    while (const std::optional<Input> input = source.next(world)) {
        world.step(*input);
        verify_tick(replay, world, file);
    }
    verify_claim(replay.header.claimed, world, file);
    return world;
}

Verifier::Verifier(Replay replay, std::string file)
    : replay_(std::move(replay)), timeline_(replay_.start(), replay_.inputs), file_(std::move(file)) {}

bool Verifier::advance() {
    const World& world = timeline_.world();
    for (std::size_t work = 0; !timeline_.at_end(); work += work_per_empty_tick + world.objects.size()) {
        if (work >= work_per_slice) return false;
        timeline_.advance();
        verify_tick(replay_, world, file_);
    }
    verify_claim(replay_.header.claimed, world, file_);
    return true;
}

float Verifier::progress() const {
    return static_cast<float>(timeline_.tick()) / static_cast<float>(std::max<std::int64_t>(timeline_.length(), 1));
}

VerifiedReplay Verifier::finish() && {
    while (!advance()) {
    }
    replay_.header.claimed = RunSummary::of(timeline_.world());
    return {std::move(replay_), std::move(timeline_)};
}

}  // namespace turncoat
