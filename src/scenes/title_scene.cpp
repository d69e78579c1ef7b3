// The title and its two menus. An item that is named after a mode leads to that mode.
#include "content/mod.hpp"
#include "platform/devices.hpp"
#include "scenes/player_files.hpp"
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
    explicit TitleScene(const RunOptions& last) : ScreenScene("title"), seed_(last.seed) {}

    std::unique_ptr<Scene> successor(const Content& /*content*/) const override { return title_scene({.seed = seed_}); }
    std::optional<std::string> music() const override { return std::string(title_track); }

private:
    void set_up() override {
        modes_menu_ = std::make_unique<Menu>(screen(), "modes-menu");
        main_menu_ = std::make_unique<Menu>(screen());
        show_trouble(services(), screen());
        screen()["mod"].show(services().mod != nullptr);
        if (services().mod) fill_to_fit(screen()["mod"], services().mod->title);
        refresh();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        const std::string_view chosen = menu().update(input);
        if (chosen == "quit") stack.reset();
        if (chosen == "records") stack.push(records_scene(highlighted_run()));
        if (chosen == "replays") stack.push(replays_scene());
        if (chosen == "mods") stack.push(mods_scene());
        if (chosen == "options") stack.push(options_scene());
        if (find_named(definitions().modes, chosen)) start(highlighted_run(), stack);

        const bool backing_out = among_modes_ && (input.back || input.pause);
        if (backing_out) screen()["menu-back"].play();
        if (chosen == "modes" || chosen == "back" || backing_out) among_modes_ = !among_modes_;
        if (chosen == "back") modes_menu_ = std::make_unique<Menu>(screen(), "modes-menu");
        refresh();

        idle_ticks_ = input == MenuInput{} ? idle_ticks_ + 1 : 0;
        if (idle_ticks_ == ticks_before_demo) {
            idle_ticks_ = 0;
            stack.push(demo_scene(++seed_));
        }
    }

    // Classic has nothing to choose.
    void start(const RunOptions& options, SceneStack& stack) const {
        if (Run(definitions(), options).mode->classic()) {
            stack.reset(play_scene(Sortie{options}.again()));
        } else {
            stack.push(launch_scene(options));
        }
    }

    void refresh() const {
        screen()["menu"].show(!among_modes_);
        screen()["modes-menu"].show(among_modes_);
        screen()["blurbs"].show_only(menu().current());
        screen()["best"].fill(content().strings.number(best_score(services(), Run(definitions(), highlighted_run()))));
        screen()["confirm-key"].fill(services().devices.label(Action::confirm));
    }

    // With the flagship and the difficulty of the last launch, where the content has them.
    RunOptions highlighted_run() const {
        RunOptions options{.seed = seed_};
        if (find_named(definitions().modes, menu().current())) options.mode = menu().current();
        // A mod with a mode of its own puts it in the campaign's place.
        const Mod* mod = services().mod;
        if (mod != nullptr && !mod->mode.empty() && options.mode == RunOptions().mode) options.mode = mod->mode;
        if (!services().player) return options;

        const Options& last = services().player->settings.options();
        if (find_named(definitions().difficulties, last.difficulty)) options.difficulty = last.difficulty;
        const Mode* mode = Run(definitions(), options).mode;
        if (std::ranges::count(mode->flagships, last.flagship, &HullKind::name) > 0) options.ship = last.flagship;
        return options;
    }

    Menu& menu() const { return among_modes_ ? *modes_menu_ : *main_menu_; }
    const Definitions& definitions() const { return *content().gameplay.definitions; }

    std::uint64_t seed_;
    std::unique_ptr<Menu> main_menu_;
    std::unique_ptr<Menu> modes_menu_;
    bool among_modes_ = false;
    int idle_ticks_ = 0;
};

}  // namespace

std::unique_ptr<Scene> title_scene(const RunOptions& last) {
    return std::make_unique<TitleScene>(last);
}

}  // namespace turncoat
