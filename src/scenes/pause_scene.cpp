// The menu over a paused run.
#include "scenes/scene_stack.hpp"
#include "scenes/scenes.hpp"
#include "scenes/screen_scene.hpp"
#include "scenes/ui/menu.hpp"

namespace turncoat {
namespace {

class PauseScene final : public ScreenScene {
public:
    explicit PauseScene(Sortie sortie) : ScreenScene("pause"), sortie_(std::move(sortie)) {}

    bool overlay() const override { return true; }
    bool hushes() const override { return true; }

private:
    void set_up() override { menu_ = std::make_unique<Menu>(screen()); }

    void respond(const MenuInput& input, SceneStack& stack) override {
        const std::string_view chosen = menu_->update(input);
        if (chosen == "restart") {
            stack.reset(play_scene(sortie_.again()));
        } else if (chosen == "options") {
            stack.push(options_scene());
        } else if (chosen == "leave") {
            stack.reset(title_scene(sortie_.options));
        } else if (chosen == "resume" || input.pause || input.back) {
            stack.pop();
        }
    }

    Sortie sortie_;
    std::unique_ptr<Menu> menu_;
};

}  // namespace

std::unique_ptr<Scene> pause_scene(const Sortie& sortie) {
    return std::make_unique<PauseScene>(sortie);
}

}  // namespace turncoat
