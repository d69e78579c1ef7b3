// The menu over a paused run. In Practice it also sets the aids, and with two players it says who has which controls.
#include "scenes/practice/practice_settings.hpp"
#include "scenes/scenes.hpp"
#include "scenes/screen_scene.hpp"

namespace turncoat {
namespace {

class PauseScene final : public ScreenScene {
public:
    PauseScene(RunConfig config, std::function<void()> skip_lesson, const World* expedition)
        : ScreenScene("pause"),
          config_(std::move(config)),
          skip_lesson_(std::move(skip_lesson)),
          expedition_(expedition) {}

    bool overlay() const override { return true; }
    bool ducks_music() const override { return true; }
    bool is_idle() const override { return true; }

    std::unique_ptr<Scene> after_reload(const Content& reloaded) const override {
        return reloaded.is_same_game(content()) ? pause_scene(config_, skip_lesson_, expedition_) : nullptr;
    }

private:
    void set_up() override {
        if (config_.aids || !screen().find("lesson-menu")) skip_lesson_ = nullptr;
        screen()["backs"].show_only(config_.aids ? "practice" : "run");
        screen()["dialogs"].show_only(dialog());
        menu_ = std::make_unique<Menu>(screen(), dialog() == "run" ? "menu" : std::string(dialog()) + "-menu");
        menu_->select("resume");
        refresh();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        const std::string_view chosen = menu_->update(input);
        if (config_.aids) adjust_aids(*config_.aids, screen(), menu_->current(), input, !chosen.empty());
        refresh();
        if (chosen == "fleet" && expedition_) {
            stack.push(fleet_scene(*expedition_));
        } else if (chosen == "restart" || (input.restart && !expedition_)) {
            restart(stack);
        } else if (chosen == "choose") {
            stack.reset(back_to_practice(config_));
        } else if (chosen == "skip" && skip_lesson_) {
            skip_lesson_();
            stack.pop();
        } else if (chosen == "options") {
            stack.push(options_scene());
        } else if (chosen == "leave") {
            leave_run(stack, [last = config_.options](SceneStack& scenes) { scenes.reset(title_scene(last)); });
        } else if (chosen == "resume" || input.pause || input.back) {
            stack.pop();
        }
    }

    // Online it ends the other player's run too, so it asks first.
    void restart(SceneStack& stack) const {
        const auto again = [next = config_.again()](SceneStack& scenes) { scenes.reset(play_scene(next)); };
        if (config_.meeting) {
            leave_run(stack, again);
        } else {
            again(stack);
        }
    }

    void refresh() const {
        const WidgetRef shown = screen()["dialogs"][dialog()];
        if (const std::optional<WidgetRef> shortcut = shown.find("restart-shortcut"))
            shortcut->fill(services().devices.label(Action::restart));
        if (config_.aids) show_aids(*config_.aids, screen(), content().strings);
        if (skip_lesson_) return;

        const bool shared = config_.options.players > 1 && config_.pilot.empty() && !services().devices.lone_seat();
        shown["seats"].show(shared);
        PlayerIndex seat = 0;
        for (const WidgetRef& card : shown["seats"].children()) {
            if (shared && seat < seat_count) show_seat(card, seat++);
        }
    }

    // A pad that is unplugged pauses the game, so this is where its player learns what they are left with.
    void show_seat(const WidgetRef& card, PlayerIndex seat) const {
        const InputSystem& devices = services().devices;
        const std::string pad = devices.pad_name(seat);
        card["player"].fill(std::to_string(seat + 1));
        fill_to_fit(card["device"], pad.empty() ? content().strings["pause.keyboard"] : pad);
        card["keys"].fill(fill_placeholders(
            content().strings["pause.keys"],
            {{"fire", devices.label(Action::fire, seat)}, {"turn", devices.label(Action::turn, seat)}}));
    }

    std::string_view dialog() const {
        if (config_.aids) return "practice";
        if (expedition_ != nullptr && screen().find("expedition-menu")) return "expedition";
        return skip_lesson_ ? "lesson" : "run";
    }

    RunConfig config_;
    std::function<void()> skip_lesson_;
    const World* expedition_;
    std::unique_ptr<Menu> menu_;
};

}  // namespace

std::unique_ptr<Scene> pause_scene(const RunConfig& config, std::function<void()> skip_lesson,
                                   const World* expedition) {
    return std::make_unique<PauseScene>(config, std::move(skip_lesson), expedition);
}

}  // namespace turncoat
