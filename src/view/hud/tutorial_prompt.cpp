#include "view/hud/tutorial_prompt.hpp"

#include "game/world.hpp"
#include "platform/input/input_system.hpp"
#include "ui/display_names.hpp"
#include "ui/text_layout.hpp"
#include "view/hud/button_prompts.hpp"

namespace turncoat {

Coach::Coach(const Services& services, TexturePool::Scope& textures)
    : services_(&services), screen_(services.content.screen("lesson"), textures, services.audio) {}

void Coach::observe(const World& world, bool silent) {
    const Drill& drill = world.stage.drill();
    const Lesson* lesson = drill.lesson();
    screen_["card"].show(lesson != nullptr);
    if (std::exchange(shown_, lesson) != lesson) screen_["card"].replay();
    const bool passed = lesson != nullptr && drill.done() == lesson->count;
    if (!std::exchange(passed_, passed) && passed && !silent) screen_["chime"].play();
    if (lesson) show(*lesson, world);
    screen_.update();
}

void Coach::show(const Lesson& lesson, const World& world) {
    const Content& content = services_->content;
    const Drill& drill = world.stage.drill();
    const std::string_view title = note_on(content, "lessons", lesson.name);
    screen_["number"].fill(
        {{"number", std::to_string(drill.number() + 1)}, {"count", std::to_string(world.stage.plan().lessons.size())}});
    fill_shrinking(screen_["title"], title.empty() ? lesson.name : title);
    screen_["task"].fill(note_on(content, "tasks", lesson.name));
    fill_shrinking(screen_["key"], key_for(lesson.goal));
    screen_["done"].stretch(static_cast<float>(drill.done()) / static_cast<float>(lesson.count));
    screen_["status"].show_only(passed_ ? "passed" : "keys");
}

std::string Coach::key_for(Goal goal) const {
    const Devices& devices = services_->devices;
    switch (goal) {
        case Goal::kills: return devices.label(Action::fire);
        case Goal::turnings: return devices.label(Action::turn);
        case Goal::focus: return devices.label(Action::focus);
        case Goal::sacrifices: return devices.label(Action::sacrifice);
        case Goal::medals:
        case Goal::grazes: break;
    }
    return steering_label(*services_);
}

}  // namespace turncoat
