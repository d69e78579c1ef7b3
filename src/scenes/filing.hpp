// What became of a finished run.
#pragma once

#include <optional>

#include "profile/score.hpp"

namespace turncoat {

struct Filing {
    std::optional<int> place;  ///< In the records, from 0.
    bool replay_lost = false;
    Score score{};  ///< As it was entered there.
};

}  // namespace turncoat
