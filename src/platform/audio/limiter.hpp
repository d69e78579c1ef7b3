// Turns the whole mix down when it would clip, and lets it back up gently.
#pragma once

#include <span>

namespace turncoat {

class Limiter {
public:
    static constexpr float ceiling = 0.9f;

    /// Takes left and right samples in turn. None comes out beyond the ceiling, and a quiet mix is left as it is.
    void process(std::span<float> samples);

private:
    float gain_ = 1;
};

}  // namespace turncoat
