#include "replay/replay.hpp"

#include <fmt/format.h>

namespace turncoat {
namespace {

std::int64_t previous_check(std::int64_t tick) {
    return (tick - 1) / ticks_per_check * ticks_per_check;
}

std::string describe(const Standing& standing) {
    return fmt::format("a score of {} and the result '{}' on stage {}", standing.score, word_for(standing.result),
                       standing.stage);
}

}  // namespace

Standing Standing::of(const World& world) {
    return {world.tick(), world.result, world.stage.number(), world.tally.score};
}

std::uint64_t check_of(const World& world, std::span<const Input> inputs) {
    Hasher hasher;
    hasher.add(world.hash());
    for (std::int64_t tick = previous_check(world.tick()); tick < world.tick(); ++tick) {
        hasher.add(inputs[static_cast<std::size_t>(tick)].seats);
    }
    return hasher.value();
}

World verify(const Replay& replay, const std::string& file) {
    World world = replay.start();
    auto check = replay.checks.begin();
    for (const Input& input : replay.inputs) {
        if (world.result != Result::running) {
            throw Error({file},
                        fmt::format("differs at tick {}: the run ends there, but the replay goes on", world.tick()));
        }
        world.step(input);
        const bool due = world.tick() % ticks_per_check == 0 || world.tick() == std::ssize(replay.inputs);
        if (due && check_of(world, replay.inputs) != *check++) {
            throw Error({file}, fmt::format("differs at tick {}; it last agreed at tick {}", world.tick(),
                                            previous_check(world.tick())));
        }
    }
    if (Standing::of(world) != replay.header.claimed) {
        throw Error({file}, fmt::format("claims {}, but its inputs give {}", describe(replay.header.claimed),
                                        describe(Standing::of(world))));
    }
    return world;
}

}  // namespace turncoat
