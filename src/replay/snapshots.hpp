// Copies of a World at earlier ticks, within a bounded amount of memory.
#pragma once

#include <cstdint>
#include <vector>

#include "game/world.hpp"

namespace turncoat {

class Snapshots {
public:
    /// Past this many they are thinned out, the more the farther they are from the present.
    static constexpr std::size_t most = 96;
    /// Fewer are kept of a World so crowded that they would hold more bullets than this in all.
    static constexpr std::size_t most_bullets = 2'000'000;
    /// Those this near to the present are the last to be dropped.
    static constexpr std::int64_t ticks_kept_whole = std::int64_t{40} * ticks_per_second;

    explicit Snapshots(const World& start) : kept_{start} {}

    /// Makes the storage for all that are to come, so that `keep` need not.
    void reserve();

    /// Does nothing if it has that tick already.
    void keep(const World& present);
    void drop_after(std::int64_t tick);

    /// The latest that is not after that tick.
    const World& before(std::int64_t tick) const;
    std::size_t size() const { return kept_.size(); }

private:
    std::vector<World>::const_iterator first_after(std::int64_t tick) const;
    void thin_out(std::int64_t present);
    void drop(std::size_t place);

    std::vector<World> kept_;    ///< In order of their ticks. The first always stays.
    std::vector<World> spares_;  ///< Only their storage is of use.
};

}  // namespace turncoat
