// Hands that do what the present lesson's card says, and nothing else.
#pragma once

#include "game/world.hpp"

namespace turncoat {

inline PlayerInput tutorial_bot(const World& world) {
    PlayerInput hands;
    const Lesson* lesson = world.stage.tutorial().lesson();
    if (lesson == nullptr) return hands;

    const auto fly_to = [&](Vec2 place) { hands.steer((place - world.flagship(0)->position) / 8); };
    const bool tap = world.tick() % 20 == 0;
    const auto& enemies = world.objects.all<Enemy>();
    switch (lesson->goal) {
        case LessonGoal::medals:
            if (!world.objects.all<Pickup>().empty()) fly_to(world.objects.all<Pickup>().front().position);
            break;
        case LessonGoal::kills:
            fly_to({240, 520});
            hands.hold(Button::fire);
            break;
        case LessonGoal::grazes: fly_to({world.tick() % 200 < 100 ? 228.0f : 252.0f, 520}); break;
        case LessonGoal::flags: hands.hold(Button::fire); [[fallthrough]];
        case LessonGoal::promotions:
        case LessonGoal::squadrons:
        case LessonGoal::turnings:
            if (!enemies.empty()) fly_to({enemies.front().position.x, 460});
            if (tap && world.fleets[0].marked != Id::none) hands.hold(Button::turn);
            break;
        case LessonGoal::focus: hands.hold(Button::focus); break;
        case LessonGoal::cash_ins:
            if (world.tick() % 90 < 45) hands.hold(Button::sacrifice);
            break;
        case LessonGoal::sacrifices:
            if (tap) hands.hold(Button::sacrifice);
            break;
    }
    return hands;
}

}  // namespace turncoat
