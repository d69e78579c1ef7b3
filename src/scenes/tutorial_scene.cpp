#include "scenes/scenes.hpp"

namespace turncoat {

std::unique_ptr<Scene> tutorial_scene(const RunOptions& last) {
    return launch_scene(last);
}

}  // namespace turncoat
