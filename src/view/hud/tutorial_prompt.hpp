// The card that says what a lesson asks for, which key does it, and how much has been done.
#pragma once

#include <optional>

#include "game/stage/tutorial.hpp"
#include "platform/input/bindings.hpp"
#include "ui/screen.hpp"

namespace turncoat {

class TutorialPrompt {
public:
    TutorialPrompt(const Services& services, TexturePool::Scope& textures);

    /// Call it once a tick.
    void observe(const World& world, bool silent);

    void add_to(const DrawContext& frame) const { screen_.add_to(frame); }

private:
    void show(const Lesson& lesson, const World& world);
    std::string key_for(LessonGoal goal) const;

    const Services* services_;
    Screen screen_;
    const Lesson* shown_ = nullptr;
    bool passed_ = false;
};

/// Nothing if the lesson is only to steer.
std::optional<Action> action_taught(LessonGoal goal);

}  // namespace turncoat
