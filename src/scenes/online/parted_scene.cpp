// Over an online run that cannot go on as it is: says why, and offers to fly on alone.
#include "scenes/online/meeting.hpp"
#include "scenes/screen_scene.hpp"
#include "ui/button_mash_guard.hpp"

namespace turncoat {
namespace {

class PartedScene final : public ScreenScene {
public:
    PartedScene(std::shared_ptr<Meeting> meeting, std::function<void()> fly_on)
        : ScreenScene("parted"), meeting_(std::move(meeting)), fly_on_(std::move(fly_on)) {}

    bool overlay() const override { return true; }
    bool ducks_music() const override { return true; }
    bool can_go_back() const override { return false; }

private:
    net::Fault fault() const { return meeting_->match->fault(); }

    void set_up() override {
        menu_ = std::make_unique<Menu>(screen());
        refresh();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        if (fault() == net::Fault::none) {
            stack.pop();
            return;
        }
        const bool heeded = guard_.update(input.confirm || input.pointer.clicked);
        const std::string_view chosen = menu_->update(heeded ? input : MenuInput{});
        if (chosen == "fly-on" && fault() != net::Fault::desync) {
            fly_on_();
            stack.pop();
        } else if (chosen == "leave") {
            stack.reset(lobby_scene(meeting_));
        }
        refresh();
    }

    void refresh() const {
        if (fault() == net::Fault::none) return;
        screen()["why"].fill(content().strings.at("link-faults", net::word_for(fault())));
        screen()["menu"]["fly-on"].show(fault() != net::Fault::desync);
        // A guest who typed it needs it again to come back.
        screen()["code"].show(meeting_->match->hosting() && fault() != net::Fault::desync);
        fill_to_fit(screen()["code"], meeting_->match->connection().code());
        if (fault() == net::Fault::desync) menu_->select("leave");
    }

    std::shared_ptr<Meeting> meeting_;
    std::function<void()> fly_on_;
    std::unique_ptr<Menu> menu_;
    ButtonMashGuard guard_;  ///< It opens in the middle of a fight, and fire is also the key that confirms.
};

}  // namespace

std::unique_ptr<Scene> parted_scene(std::shared_ptr<Meeting> meeting, std::function<void()> fly_on) {
    return std::make_unique<PartedScene>(std::move(meeting), std::move(fly_on));
}

}  // namespace turncoat
