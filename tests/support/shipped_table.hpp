// The score tables that runs of the shipped game enter.
#pragma once

#include "profile/score.hpp"
#include "support/shipped.hpp"

namespace turncoat {

/// The same table under the shipped rules. A bare key names that of 1.0.0, which is also Classic's.
inline ScoreTableKey shipped_table(ScoreTableKey table) {
    table.ruleset = shipped_content().gameplay.definitions->rules.score.ruleset;
    return table;
}

}  // namespace turncoat
