#include "scenes/options/reset_scene.hpp"

#include "profile/options.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/screen_scene.hpp"
#include "scenes/ui/fit.hpp"
#include "scenes/ui/menu.hpp"

namespace turncoat {
namespace {

class ResetScene final : public ScreenScene {
public:
    ResetScene(std::string loss, std::function<void(Options&)> reset)
        : ScreenScene("reset"), loss_(std::move(loss)), reset_(std::move(reset)) {}

    bool overlay() const override { return true; }

private:
    void set_up() override {
        menu_ = std::make_unique<Menu>(screen());
        fill_lines(screen()["loss"], loss_);
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        const std::string_view chosen = menu_->update(input);
        if (chosen == "reset") {
            Options options = services().options();
            reset_(options);
            services().set_options(options);
        }
        if (input.back) screen()["menu-back"].play();
        if (!chosen.empty() || input.back || input.pause) stack.pop();
    }

    std::string loss_;
    std::function<void(Options&)> reset_;
    std::unique_ptr<Menu> menu_;
};

}  // namespace

std::unique_ptr<Scene> reset_scene(std::string loss, std::function<void(Options&)> reset) {
    return std::make_unique<ResetScene>(std::move(loss), std::move(reset));
}

}  // namespace turncoat
