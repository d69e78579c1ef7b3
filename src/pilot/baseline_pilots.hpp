// Three ways to play without dodging. A stage that one of them can win asks too little.
#pragma once

#include "game/input.hpp"
#include "pilot/observation.hpp"

namespace turncoat::pilot {

struct Idle {
    static Attention attention() { return {}; }
    static PlayerInput decide(const Observation& /*observation*/) { return {}; }
};

/// Sits in the bottom left corner and fires.
struct Camper {
    static Attention attention() { return {.ships = true}; }
    static PlayerInput decide(const Observation& observation);
};

/// Goes from side to side, firing, and turns whatever is marked.
class Sweeper {
public:
    static Attention attention() { return {.ships = true}; }
    PlayerInput decide(const Observation& observation);

private:
    bool going_right_ = true;
    bool tapped_ = false;
};

}  // namespace turncoat::pilot
