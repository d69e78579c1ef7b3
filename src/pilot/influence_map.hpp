// How thick the bullets will be in each part of the field, for a pilot that would rather go round than through.
#pragma once

#include <array>

#include "pilot/observation.hpp"

namespace turncoat::pilot {

class InfluenceMap {
public:
    /// It looks well past the end of a dodge, since going round a figure takes longer than slipping into it.
    void foresee(const Observation& observation);

    /// About how many bullets will be near that place. It has a slope everywhere, so it also says which way is out.
    float at(Vec2 place) const;

private:
    static constexpr float cell = 32;
    static constexpr int columns = 16;
    static constexpr int rows = 21;

    void blur();

    std::array<std::array<float, columns>, rows> crowd_{};
};

}  // namespace turncoat::pilot
