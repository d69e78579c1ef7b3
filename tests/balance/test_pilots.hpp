// The pilots of a report: the game's own, and some that differ from them in one thing, to show what that thing is
// worth.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "pilot/pilot.hpp"

namespace turncoat::balance {

/// Those that fly every stage, from the least able to the most.
std::vector<std::string> stage_pilots();

/// Also takes the name of a strategy, for the expert's hands, and `staller`.
std::unique_ptr<Pilot> make_test_pilot(const std::string& name, std::uint64_t seed);

}  // namespace turncoat::balance
