// Short-lived sprites that drift, grow and fade. They are plain records, and no part of the World.
#pragma once

#include <string>
#include <vector>

#include "object/draw_list.hpp"

namespace turncoat {

struct Particle {
    Look look;  ///< A sheet plays through once in its life.
    Vec2 position;
    Vec2 velocity;
    float rotation = 0;
    float spin = 0;
    float start_size = 1;
    float end_size = 1;
    float alpha = 1;
    int life = 20;
    int age = 0;         ///< Below 0 it is waiting to appear.
    std::string text{};  ///< Drawn in place of an image.
};

class Particles {
public:
    static constexpr Lettering lettering{.size = 13, .bold = true, .outlined = true};

    /// Past a few hundred, new ones are dropped: nobody would see them, and they would cost frames.
    void add(const Particle& particle);
    void clear() { particles_.clear(); }
    void update();
    void draw(DrawList& list, float progress) const;

private:
    std::vector<Particle> particles_;
};

}  // namespace turncoat
