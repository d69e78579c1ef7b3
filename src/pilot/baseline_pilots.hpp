// Three ways to play without dodging. A stage that one of them can win asks too little.
#pragma once

#include "game/input.hpp"
#include "pilot/observation.hpp"

namespace turncoat::pilot {

struct Idle {
    static Controls decide(const Sight& /*sight*/) { return {}; }
};

/// Sits in the bottom left corner and fires.
struct Camper {
    static Controls decide(const Sight& sight);
};

/// Goes from side to side, firing, and turns whatever is marked.
class Sweeper {
public:
    Controls decide(const Sight& sight);

private:
    bool going_right_ = true;
    bool tapped_ = false;
};

}  // namespace turncoat::pilot
