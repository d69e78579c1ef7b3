#include "replay/replay.hpp"

namespace turncoat {
namespace {

std::int64_t previous_check(std::int64_t tick) {
    return (tick - 1) / ticks_per_check * ticks_per_check;
}

}  // namespace

RunSummary RunSummary::of(const World& world) {
    return {world.tick(), world.result, world.stage.number(), world.stats.score, world.stats.forfeited};
}

std::uint64_t checksum_of(const World& world, std::span<const Input> inputs) {
    Hasher hasher;
    hasher.add(world.hash());
    for (std::int64_t tick = previous_check(world.tick()); tick < world.tick(); ++tick) {
        hasher.add(inputs[static_cast<std::size_t>(tick)].seats);
    }
    return hasher.value();
}

}  // namespace turncoat
