// The options. A menu item that is named after one changes it, and the change is saved at once.
#include "platform/devices.hpp"
#include "scenes/player_files.hpp"
#include "scenes/records.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/scenes.hpp"
#include "scenes/screen_scene.hpp"
#include "scenes/ui/menu.hpp"

namespace turncoat {
namespace {

// Each type of option has one of each of these.
void adjust(bool& option, const MenuInput& input) {
    if (input.confirm || input.left != input.right) option = !option;
}

void show_value(const Piece& value, bool option) {
    value.show_only(option ? "on" : "off");
}

class OptionsScene final : public ScreenScene {
public:
    OptionsScene() : ScreenScene("options") {}

    bool overlay() const override { return true; }

private:
    void set_up() override {
        menu_ = std::make_unique<Menu>(screen());
        if (services().player) options_ = services().player->settings.options();
        refresh();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        const std::string_view chosen = menu_->update(input);
        const Options before = options_;
        if (menu_->current() == "rewind") adjust(options_.rewind, input);
        if (options_ != before) {
            if (!input.confirm) screen()["menu-move"].play();
            if (services().player) services().player->settings.set(options_);
        }
        refresh();

        if (input.back) screen()["menu-back"].play();
        if (chosen == "back" || input.back || input.pause) stack.pop();
    }

    void refresh() const {
        show_value(screen()["values"]["rewind"], options_.rewind);
        screen()["blurbs"].show_only(menu_->current());
        screen()["rewind-key"].fill(services().devices.label(Action::rewind));
        screen()["confirm-key"].fill(services().devices.label(Action::confirm));
        screen()["back-key"].fill(services().devices.label(Action::back));
        show_trouble(services().player ? services().player->settings.trouble() : Trouble::none, screen());
    }

    Options options_;
    std::unique_ptr<Menu> menu_;
};

}  // namespace

std::unique_ptr<Scene> options_scene() {
    return std::make_unique<OptionsScene>();
}

}  // namespace turncoat
