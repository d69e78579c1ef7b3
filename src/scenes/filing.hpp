// What became of a finished run.
#pragma once

#include <optional>

namespace turncoat {

struct Filing {
    std::optional<int> place;  ///< In the records, from 0.
    bool replay_lost = false;
};

}  // namespace turncoat
