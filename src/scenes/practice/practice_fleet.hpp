// The fleet that a try in Practice starts with, and the changes to it that the rules allow.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/stage/run.hpp"
#include "view/preload_list.hpp"

namespace turncoat {

/// A stage lends these whether or not the player has turned them.
HullSet hulls_in_usual_fleets(const Mode& mode);

/// Every change merges any set that it completes, as play would.
class PracticeFleet {
public:
    enum class Kind : std::uint8_t { usual, none, own };

    /// It changes the fleet in `options`. Both must outlive it.
    PracticeFleet(const Definitions& definitions, RunOptions& options)
        : definitions_(&definitions), options_(&options) {}

    Kind kind() const;
    std::vector<FleetEntry> members() const;

    /// For each slot that is filled, the member that fills it.
    std::vector<std::size_t> slots() const;

    /// The rank that a recruit would end up in, or nothing if there is no room for it.
    std::optional<Rank> prospect_of(const HullKind& recruit) const;

    void use_usual() { options_->fleet.clear(); }
    void use(const std::vector<FleetEntry>& fleet);
    void add(const HullKind& recruit);
    void remove(std::size_t member);

    /// Gives a member its next rank, and an ace the lowest. Returns which member it then is, or has merged into.
    std::size_t change_rank(std::size_t member);

private:
    std::size_t merge(std::vector<FleetEntry>& fleet, std::size_t member) const;

    const Definitions* definitions_;
    RunOptions* options_;
};

}  // namespace turncoat
