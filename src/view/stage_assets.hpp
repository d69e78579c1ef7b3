// What one segment of a run looks like: its scenery, and the art of its ships. Its textures are freed with it.
#pragma once

#include <limits>

#include "game/world.hpp"
#include "view/background.hpp"
#include "view/boss_backdrop.hpp"

namespace turncoat {

class StageAssets {
public:
    /// `number` is the segment's in the run, and `gameplay` is the run's.
    StageAssets(const Services& services, TexturePool::Scope textures, const LoadedGameplay& gameplay, const Run& run,
                int number, const StageSegment& segment, float magnification);

    bool is_for(const StageDirector& stage) const {
        return number_ == stage.segments_done() && segment_.main_spawns.plan == &stage.plan();
    }
    float load_progress() const { return textures_.progress(); }

    /// Call it whenever the World has moved, for as long as it is in this segment.
    void follow(const World& world);
    void draw(DrawList& list) const;

private:
    float darkness(const World& world) const;

    const Services* services_;
    TexturePool::Scope textures_;
    int number_;
    StageSegment segment_;
    Background background_;
    BossBackdrop backdrop_;
    ImageId veil_;
    float darkness_ = 0;

    /// The World's tick when the stage's clock stood at 0. After a seek past a boss it is only an estimate.
    std::int64_t began_ = std::numeric_limits<std::int64_t>::max();
};

}  // namespace turncoat
