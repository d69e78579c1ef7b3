// Checks that an Expedition's replay verifies, and can be sought to each of its choices from either side.
#pragma once

#include <algorithm>

#include "replay/verify.hpp"
#include "support/printers.hpp"

namespace turncoat {

/// Returns the hash at its end.
inline std::uint64_t check_seeking_through_choices(const Replay& replay, std::size_t least_choices) {
    Timeline timeline = Verifier(replay, "voyage").finish().timeline;
    std::vector<std::int64_t> answers;
    for (std::size_t i = 0; i < replay.inputs.size(); ++i) {
        if (replay.inputs[i].seats[0].holds(Button::choose)) answers.push_back(static_cast<std::int64_t>(i) + 1);
    }
    REQUIRE(answers.size() >= least_choices);
    std::vector<std::uint64_t> hashes;
    for (const std::int64_t tick : answers) {
        timeline.seek(tick);
        CHECK(timeline.world().choice() != nullptr);
        hashes.push_back(timeline.world().hash());
    }
    for (std::size_t i = answers.size(); i-- > 0;) {
        timeline.seek(answers[i]);
        CHECK(timeline.world().hash() == hashes[i]);
    }
    timeline.seek(timeline.length());
    return timeline.world().hash();
}

}  // namespace turncoat
