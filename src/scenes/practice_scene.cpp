#include "scenes/scenes.hpp"

namespace turncoat {

std::unique_ptr<Scene> practice_scene(const RunOptions& last) {
    return launch_scene(last);
}

}  // namespace turncoat
