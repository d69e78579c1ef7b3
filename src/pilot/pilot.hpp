// The autopilots: one more source of the input that a keyboard gives, for demos, tests and balancing.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "game/input.hpp"
#include "pilot/skill.hpp"
#include "pilot/strategy.hpp"

namespace turncoat {

class World;

class Pilot {
public:
    virtual ~Pilot() = default;

    /// Call it once before every step of one World. The same seed and the same World give the same input.
    virtual PlayerInput fly(const World& world) = 0;
};

/// Throws an Error that gives the choices if no pilot or strategy has that name. With no strategy it follows its usual
/// one.
std::unique_ptr<Pilot> make_pilot(std::string_view name, PlayerIndex seat, std::uint64_t seed,
                                  std::string_view strategy = {}, std::optional<std::size_t> held_to = {});

/// Any hands with any strategy.
std::unique_ptr<Pilot> make_pilot(const pilot::Skill& skill, pilot::Strategy strategy, PlayerIndex seat,
                                  std::uint64_t seed);

/// Only the pilots that dodge do.
bool takes_strategy(std::string_view pilot);

std::vector<std::string> strategy_names();

/// From the least able to the most.
std::vector<std::string> pilot_names();

}  // namespace turncoat
