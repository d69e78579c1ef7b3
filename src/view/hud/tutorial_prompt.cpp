#include "view/hud/tutorial_prompt.hpp"

#include "game/world.hpp"
#include "platform/input/input_system.hpp"
#include "platform/input/rebinding.hpp"
#include "ui/display_names.hpp"
#include "view/hud/button_prompts.hpp"

namespace turncoat {

TutorialPrompt::TutorialPrompt(const Services& services, TexturePool::Scope& textures)
    : services_(&services), screen_(services.content.screen("lesson"), textures, services.audio) {}

void TutorialPrompt::observe(const World& world, bool silent) {
    const Tutorial& tutorial = world.stage.tutorial();
    const Lesson* lesson = tutorial.lesson();
    screen_["card"].show(lesson != nullptr);
    if (std::exchange(shown_, lesson) != lesson) screen_["card"].replay();
    const bool passed = lesson != nullptr && tutorial.done() == lesson->count;
    if (!std::exchange(passed_, passed) && passed && !silent) screen_["chime"].play();
    if (lesson) show(*lesson, world);
    screen_.update();
}

void TutorialPrompt::show(const Lesson& lesson, const World& world) {
    const Content& content = services_->content;
    const Tutorial& tutorial = world.stage.tutorial();
    const std::string_view title = note_on(content, "lessons", lesson.name);
    screen_["number"].fill({{"number", std::to_string(tutorial.number() + 1)},
                            {"count", std::to_string(world.stage.plan().lessons.size())}});
    screen_["title"].fill(title.empty() ? lesson.name : title);
    const bool by_touch = services_->devices.in_use() == InputSystem::Kind::touch;
    const std::string_view for_thumbs = by_touch ? note_on(content, "thumb.tasks", lesson.name) : "";
    screen_["task"].fill(for_thumbs.empty() ? note_on(content, "tasks", lesson.name) : for_thumbs);
    screen_["key"].fill(key_for(lesson.goal));
    screen_["done"].stretch(static_cast<float>(tutorial.done()) / static_cast<float>(lesson.count));
    screen_["status"].show_only(passed_ ? "passed" : "keys");
}

std::string TutorialPrompt::key_for(LessonGoal goal) const {
    const std::optional<Action> action = action_taught(goal);
    const bool by_touch = services_->devices.in_use() == InputSystem::Kind::touch;
    if (!action || (by_touch && action == Action::fire)) return steering_label(*services_);
    return by_touch ? services_->content.strings.at("hud", name_of(*action)) : services_->devices.label(*action);
}

std::optional<Action> action_taught(LessonGoal goal) {
    switch (goal) {
        case LessonGoal::kills: return Action::fire;
        case LessonGoal::turnings:
        case LessonGoal::promotions:
        case LessonGoal::flags:
        case LessonGoal::squadrons: return Action::turn;
        case LessonGoal::focus: return Action::focus;
        case LessonGoal::sacrifices:
        case LessonGoal::cash_ins: return Action::sacrifice;
        case LessonGoal::medals:
        case LessonGoal::grazes: break;
    }
    return std::nullopt;
}

}  // namespace turncoat
