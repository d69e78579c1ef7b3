#include "scenes/play/story_triggers.hpp"

#include "scenes/scenes.hpp"

namespace turncoat {

bool tell_story(Sortie& sortie, const Content& content, const World& world, SceneStack& stack) {
    const int leg = world.stage.legs_behind();
    if (!sortie.untold || leg < *sortie.untold || world.mode().order != Order::stages) return false;
    sortie.untold = leg + 1;
    std::unique_ptr<Scene> page = story_scene(content, world, Chapter::before_stage);
    if (!page) return false;
    stack.push(std::move(page));
    return true;
}

// What is pushed last is seen first.
void tell_ending(const Sortie& sortie, const Content& content, const World& world, SceneStack& stack) {
    if (!sortie.untold || world.result != Result::cleared) return;
    std::unique_ptr<Scene> ending = story_scene(content, world, Chapter::ending);
    if (!ending) return;
    if (auto credits = story_scene(content, world, Chapter::credits)) stack.push(std::move(credits));
    stack.push(std::move(ending));
}

}  // namespace turncoat
