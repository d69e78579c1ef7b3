// The autopilots: one more source of the Controls that a keyboard gives, for demos, tests and balancing.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "game/input.hpp"

namespace turncoat {

class World;

class Pilot {
public:
    virtual ~Pilot() = default;

    /// Call it once before every step of one World. The same seed and the same World give the same Controls.
    virtual PlayerInput fly(const World& world) = 0;
};

/// Throws an Error that gives the choices if no pilot has that name.
std::unique_ptr<Pilot> make_pilot(std::string_view name, PlayerIndex seat, std::uint64_t seed);

/// From the least able to the most.
std::vector<std::string> pilot_names();

}  // namespace turncoat
