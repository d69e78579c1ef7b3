// The way into the tutorial, which is a run like any other, and the page that ends it.
#include "scenes/screen_scene.hpp"
#include "ui/button_mash_guard.hpp"

namespace turncoat {
namespace {

class TutorialCompleteScene final : public ScreenScene {
public:
    explicit TutorialCompleteScene(RunConfig config) : ScreenScene("graduation"), config_(std::move(config)) {}

    bool overlay() const override { return true; }

private:
    void set_up() override { menu_ = std::make_unique<Menu>(screen()); }

    void respond(const MenuInput& given, SceneStack& stack) override {
        const bool heard = guard_.update(given.confirm || given.back || given.pointer.pressed || given.pointer.clicked);
        const MenuInput input = heard ? given : MenuInput{.restart = given.restart};
        const std::string_view chosen = menu_->update(input);
        const RunOptions next{.seed = config_.again().options.seed};
        if (chosen == "again" || input.restart) {
            stack.reset(play_scene(config_.again()));
        } else if (chosen == "campaign") {
            stack.reset(title_scene(next));
            stack.push(ship_select_scene(next));
        } else if (chosen == "leave" || input.back) {
            stack.reset(title_scene(next));
        }
    }

    RunConfig config_;
    std::unique_ptr<Menu> menu_;
    ButtonMashGuard guard_;
};

}  // namespace

std::unique_ptr<Scene> tutorial_scene(const RunOptions& last) {
    return play_scene({{.mode = "tutorial", .difficulty = "easy", .seed = last.seed}});
}

std::unique_ptr<Scene> tutorial_complete_scene(const RunConfig& config) {
    return std::make_unique<TutorialCompleteScene>(config);
}

}  // namespace turncoat
