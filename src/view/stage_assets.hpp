// What one leg of a run looks like: its scenery, and the art of its ships. Its textures are freed with it.
#pragma once

#include <limits>

#include "game/world.hpp"
#include "view/background.hpp"

namespace turncoat {

class Setting {
public:
    /// The run must have a leg of that number. `gameplay` is the run's.
    Setting(const Services& services, TexturePool::Scope textures, const Gameplay& gameplay, const Run& run, int number,
            float magnification);

    int number() const { return number_; }
    float readiness() const { return textures_.progress(); }

    /// Call it whenever the World has moved, for as long as it is in this leg.
    void follow(const World& world);
    void draw(DrawList& list) const;

private:
    float darkness(const Stage& stage) const;

    const Services* services_;
    TexturePool::Scope textures_;
    int number_;
    Leg leg_;
    bool last_;
    Scenery scenery_;
    ImageId veil_;
    float darkness_ = 0;

    /// The World's tick when the stage's clock stood at 0. After a seek past a boss it is only an estimate.
    std::int64_t began_ = std::numeric_limits<std::int64_t>::max();
};

}  // namespace turncoat
