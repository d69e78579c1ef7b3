// An autopilot in every seat of a run.
#pragma once

#include "game/input_source.hpp"
#include "pilot/pilot.hpp"

namespace turncoat {

class PilotSet final : public InputSource {
public:
    /// Each has a seed of its own, so that two do not fly as one. Throws an Error if no pilot has that name.
    PilotSet(std::string_view pilot, int players, std::uint64_t seed, std::string_view strategy = {},
             std::optional<std::size_t> held_to = {}) {
        for (PlayerIndex seat = 0; seat < static_cast<PlayerIndex>(players); ++seat)
            pilots_.push_back(make_pilot(pilot, seat, seed + seat, strategy, held_to));
    }

    /// Call it once before every step of one World.
    Input fly(const World& world) {
        Input input;
        for (std::size_t seat = 0; seat < pilots_.size(); ++seat) input.seats.at(seat) = pilots_[seat]->fly(world);
        return input;
    }

    std::optional<Input> next(const World& world) override { return fly(world); }

private:
    std::vector<std::unique_ptr<Pilot>> pilots_;
};

}  // namespace turncoat
