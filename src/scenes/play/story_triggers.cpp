#include "scenes/play/story_triggers.hpp"

#include "scenes/scenes.hpp"

namespace turncoat {

bool show_story(RunConfig& config, const Content& content, const World& world, SceneStack& stack) {
    const int segment = world.stage.segments_done();
    if (!config.untold || segment < *config.untold || world.mode().order != StageOrder::stages) return false;
    config.untold = segment + 1;
    std::unique_ptr<Scene> page = story_scene(content, world, Chapter::before_stage);
    if (!page) return false;
    stack.push(std::move(page));
    return true;
}

// What is pushed last is seen first.
void show_ending(const RunConfig& config, const Content& content, const World& world, SceneStack& stack) {
    if (!config.untold || world.result != Result::cleared) return;
    std::unique_ptr<Scene> ending = story_scene(content, world, Chapter::ending);
    if (!ending) return;
    if (auto credits = story_scene(content, world, Chapter::credits)) stack.push(std::move(credits));
    stack.push(std::move(ending));
}

}  // namespace turncoat
