// Asks before something is lost: the player's options, a file or a run.
#include "scenes/scenes.hpp"

#include "core/file.hpp"
#include "profile/options.hpp"
#include "scenes/screen_scene.hpp"

namespace turncoat {
namespace {

/// Its screen has a menu of two: "keep", and the choice that agrees.
class ConfirmScene final : public ScreenScene {
public:
    using Agreed = std::function<void(const Services&, SceneStack&)>;

    /// With no `loss`, the screen's own words stand.
    ConfirmScene(std::string screen, std::string loss, Agreed agreed)
        : ScreenScene(std::move(screen)), loss_(std::move(loss)), agreed_(std::move(agreed)) {}

    bool overlay() const override { return true; }

private:
    void set_up() override {
        menu_ = std::make_unique<Menu>(screen());
        if (!loss_.empty()) fill_lines(screen()["loss"], loss_);
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        const std::string_view chosen = menu_->update(input);
        if (input.back) screen()["menu-back"].play();
        if (!chosen.empty() || input.back || input.pause) stack.pop();
        if (!chosen.empty() && chosen != "keep") agreed_(services(), stack);
    }

    std::string loss_;
    Agreed agreed_;
    std::unique_ptr<Menu> menu_;
};

}  // namespace

std::unique_ptr<Scene> reset_scene(std::string loss, std::function<void(Options&)> reset) {
    const auto agreed = [reset = std::move(reset)](const Services& services, SceneStack& /*stack*/) {
        Options options = services.options();
        reset(options);
        services.set_options(options);
    };
    return std::make_unique<ConfirmScene>("reset", std::move(loss), agreed);
}

std::unique_ptr<Scene> delete_scene(const FileInHand& file) {
    const auto agreed = [file](const Services& services, SceneStack& /*stack*/) {
        std::error_code error;
        std::filesystem::remove_all(file.path, error);
        if (error && services.host)
            services.host->warn(Error({to_utf8(file.path)}, "cannot be deleted: " + error.message()).what());
        if (!error && file.deleted) file.deleted();
    };
    return std::make_unique<ConfirmScene>("delete", to_utf8(file.path.filename()), agreed);
}

std::unique_ptr<Scene> end_run_scene(std::function<void(SceneStack&)> leave) {
    const auto agreed = [leave = std::move(leave)](const Services& /*services*/, SceneStack& stack) { leave(stack); };
    return std::make_unique<ConfirmScene>("end-run", "", agreed);
}

void leave_run(SceneStack& stack, std::function<void(SceneStack&)> leave) {
    if (stack.holds_run()) {
        stack.push(end_run_scene(std::move(leave)));
    } else {
        leave(stack);
    }
}

}  // namespace turncoat
