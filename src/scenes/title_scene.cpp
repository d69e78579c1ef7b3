// The title and its menu. An item that is named after a mode starts that mode.
#include "content/mod.hpp"
#include "platform/devices.hpp"
#include "scenes/records.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/scenes.hpp"
#include "scenes/screen_scene.hpp"
#include "scenes/soundtrack.hpp"
#include "scenes/ui/fit.hpp"
#include "scenes/ui/menu.hpp"

namespace turncoat {
namespace {

constexpr int ticks_before_demo = 20 * ticks_per_second;

class TitleScene final : public ScreenScene {
public:
    explicit TitleScene(const RunOptions& last)
        : ScreenScene("title"), options_{.difficulty = last.difficulty, .seed = last.seed} {}

    std::unique_ptr<Scene> successor(const Content& /*content*/) const override { return title_scene(options_); }
    std::optional<std::string> music() const override { return std::string(title_track); }

private:
    void set_up() override {
        // The last run may have come from a replay, with difficulties of its own.
        if (!find_named(definitions().difficulties, options_.difficulty)) options_.difficulty = RunOptions().difficulty;
        menu_ = std::make_unique<Menu>(screen());
        show_trouble(services(), screen());
        screen()["mod"].show(services().mod != nullptr);
        if (services().mod) fill_to_fit(screen()["mod"], services().mod->title);
        refresh();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        const std::string_view chosen = menu_->update(input);
        const bool on_campaign = menu_->current() == "campaign" || menu_->current() == "difficulty";
        if (on_campaign) change_difficulty(input.left, input.right || chosen == "difficulty");
        refresh();

        if (chosen == "quit") stack.reset();
        if (chosen == "records") stack.push(records_scene(options_));
        if (chosen == "replays") stack.push(replays_scene());
        if (chosen == "mods") stack.push(mods_scene());
        if (chosen == "options") stack.push(options_scene());
        if (find_named(definitions().modes, chosen)) stack.reset(play_scene(Sortie{highlighted_run()}.again()));

        idle_ticks_ = input == MenuInput{} ? idle_ticks_ + 1 : 0;
        if (idle_ticks_ == ticks_before_demo) {
            idle_ticks_ = 0;
            stack.push(demo_scene(++options_.seed));
        }
    }

    void change_difficulty(bool easier, bool harder) {
        if (easier == harder) return;
        const std::vector<std::string> names = names_of(definitions().difficulties);
        const auto index = static_cast<std::size_t>(std::ranges::find(names, options_.difficulty) - names.begin());
        options_.difficulty = names[cycle(index, names.size(), easier, harder)];
        screen()["menu-move"].play();
    }

    void refresh() {
        const Run run(definitions(), highlighted_run());
        screen()["menu"]["difficulty"].change(content().title_of(*run.difficulty));
        screen()["blurbs"].show_only(menu_->current());
        screen()["best"].fill(content().strings.number(best_score(services(), run)));
        screen()["confirm-key"].fill(services().devices.label(Action::confirm));
    }

    RunOptions highlighted_run() const {
        RunOptions options = options_;
        if (find_named(definitions().modes, menu_->current())) options.mode = menu_->current();
        // A mod with a mode of its own puts it in the campaign's place.
        const Mod* mod = services().mod;
        if (mod != nullptr && !mod->mode.empty() && options.mode == RunOptions().mode) options.mode = mod->mode;
        return options;
    }

    const Definitions& definitions() const { return *content().gameplay.definitions; }

    RunOptions options_;
    std::unique_ptr<Menu> menu_;
    int idle_ticks_ = 0;
};

}  // namespace

std::unique_ptr<Scene> title_scene(const RunOptions& last) {
    return std::make_unique<TitleScene>(last);
}

}  // namespace turncoat
