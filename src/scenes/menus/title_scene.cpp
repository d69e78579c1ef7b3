// The title and its pages of menus. An item that is named after a mode leads to that mode.
#include "profile/options.hpp"
#include "profile/progress.hpp"
#include "scenes/screen_scene.hpp"
#include "session/player_files.hpp"
#include "session/progress_tracker.hpp"
#include "session/records.hpp"
#include "view/feedback/soundtrack.hpp"

namespace turncoat {
namespace {

constexpr int ticks_before_demo = 20 * ticks_per_second;

constexpr std::string_view main_page = "menu";
constexpr std::string_view offer_page = "offer-menu";

class TitleScene final : public ScreenScene {
public:
    explicit TitleScene(const RunOptions& last, std::string_view in_hand = {})
        : ScreenScene("title"),
          seed_(last.seed),
          players_(last.players),
          second_ship_(last.second_ship),
          last_mode_(last.mode),
          first_item_(in_hand) {}

    std::unique_ptr<Scene> after_reload(const Content& /*content*/) const override {
        return std::make_unique<TitleScene>(RunOptions{.seed = seed_, .players = players_, .second_ship = second_ship_},
                                            main_menu_->current());
    }
    bool can_go_back() const override { return page_menu_ != nullptr; }
    std::optional<std::string_view> music() const override { return title_track; }
    // The Expedition's own screen can abandon the run.
    void resume() override {
        find_suspended();
        refresh();
    }

private:
    void set_up() override {
        resumption_ = resumption();
        screen()["menu"]["continue"].show(resumption_.has_value());
        screen()["menu"]["quit"].show(services().page == nullptr);
        if (resumption_) screen()["blurbs"]["continue"].fill(describe(*resumption_));
        main_menu_ = std::make_unique<Menu>(screen());
        main_menu_->select(first_item_.empty() ? item_after_run() : first_item_);
        // A mod has progress of its own, but whoever has one is not on their first launch.
        const bool newcomer =
            services().player != nullptr && services().mods == nullptr && !services().progress().tutorial_offered;
        if (newcomer) open_page(offer_page);

        screen()["mod"].show(services().mods != nullptr);
        if (services().mods) fill_to_fit(screen()["mod"], services().mods->titles());
        offer_more_modes();
        find_suspended();
        refresh();
    }

    // Whoever has just left an Expedition finds it in hand. The game's own item resumes that of any mode.
    std::string item_after_run() const {
        const Mode* mode = find_named(definitions().modes, last_mode_);
        if (mode == nullptr || mode->order != StageOrder::expedition) return {};
        return screen()["menu"].find(last_mode_) ? last_mode_ : "expedition";
    }

    void find_suspended() {
        suspended_ = services().player != nullptr && services().player->suspended.latest(services().records());
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        const std::string_view chosen = menu().update(input);
        if (!chosen.empty()) {
            choose(chosen, stack);
        } else if (page_menu_ && (input.back || input.pause)) {
            screen()["menu-back"].play();
            close_page();
        }
        refresh();

        idle_ticks_ = input == MenuInput{} ? idle_ticks_ + 1 : 0;
        if (idle_ticks_ == ticks_before_demo) {
            idle_ticks_ = 0;
            stack.push(demo_scene(++seed_));
        }
    }

    void choose(std::string_view item, SceneStack& stack) {
        const RunOptions run = highlighted_run();
        if (is_mode(item)) start(run, stack);
        if (item == "continue" && resumption_) {
            const int turned = bosses_turned_before(services().progress(), *resumption_);
            stack.reset(play_scene(RunConfig{.options = *resumption_, .untold = 0, .turned_before = turned}.again()));
        }
        if (item == "tutorial" || item == "accept") stack.push(tutorial_scene(run));
        if (item == "practice") stack.push(practice_scene(run));
        if (item == "online") stack.push(online_scene());
        if (item == "hangar") stack.push(hangar_scene());
        if (item == "music") stack.push(music_room_scene());
        if (item == "records") stack.push(records_scene(run));
        if (item == "replays") stack.push(replays_scene());
        if (item == "mods") stack.push(mods_scene());
        if (item == "mod-modes") {
            stack.push(modes_scene(unlisted_modes(),
                                   [this](const Mode& mode, SceneStack& above) { start(run_in(mode.name), above); }));
        }
        if (item == "options") stack.push(options_scene());
        if (item == "quit") stack.reset();
        if (item == "modes" || item == "training" || item == "extras") open_page(std::string(item) + "-menu");
        if (item == "back" || item == "accept" || item == "decline") close_page();
    }

    void open_page(std::string_view layer) {
        page_ = layer;
        page_menu_ = std::make_unique<Menu>(screen(), layer);
    }

    void close_page() {
        if (page_ == offer_page)
            services().update_progress([](Progress& progress) { progress.tutorial_offered = true; });
        page_ = main_page;
        page_menu_.reset();
    }

    void start(const RunOptions& options, SceneStack& stack) const {
        const Mode& mode = *Run(definitions(), options).mode;
        if (mode.order == StageOrder::expedition) {
            stack.push(expedition_scene(options));
        } else if (!mode.has_difficulty) {
            stack.reset(play_scene(RunConfig{options}.again()));
        } else {
            stack.push(ship_select_scene(options));
        }
    }

    void refresh() const {
        screen()["menus"].show_only(page_);
        screen()["welcome"].show(page_ == offer_page);
        if (const std::optional<WidgetRef> mark = screen().find("suspended"))
            mark->show(suspended_ && page_ == main_page);
        screen()["blurbs"].show_only(menu().current());
        screen()["best"].fill(content().strings.number(best_score(services(), Run(definitions(), highlighted_run()))));
    }

    RunOptions highlighted_run() const {
        const std::string_view item = menu().current();
        if (item == "continue" && resumption_) return *resumption_;
        return run_in(is_mode(item) && item != RunOptions().mode ? std::string(item) : campaign());
    }

    // With the flagship and the difficulty of the last launch, where the content has them.
    RunOptions run_in(const std::string& name) const {
        RunOptions options{.mode = name, .seed = seed_};

        const Options& last = services().options();
        if (find_named(definitions().difficulties, last.difficulty)) options.difficulty = last.difficulty;
        const Mode* mode = Run(definitions(), options).mode;
        if (mode->has_difficulty) options.players = players_;
        const auto offers = [mode](const std::string& ship) {
            return std::ranges::count(mode->flagships, ship, &HullKind::name) > 0;
        };
        if (offers(last.flagship)) options.ship = last.flagship;
        if (options.players > 1 && offers(second_ship_)) options.second_ship = second_ship_;
        return options;
    }

    // Nothing if the content no longer has what the checkpoint names.
    std::optional<RunOptions> resumption() const {
        const std::optional<Checkpoint>& left = services().progress().checkpoint;
        if (!left) return std::nullopt;
        const RunOptions options{.mode = campaign(),
                                 .difficulty = left->difficulty,
                                 .ship = left->ship,
                                 .stage = left->stage,
                                 .seed = seed_,
                                 .players = left->players,
                                 .continues = true,
                                 .onwards = true,
                                 .second_ship = left->second_ship};
        return can_run(content(), options) ? std::optional(options) : std::nullopt;
    }

    std::string describe(const RunOptions& resumed) const {
        const Run run(definitions(), resumed);
        return fill_placeholders(
            content().strings[run.players > 1 ? "blurbs.continue-together" : "blurbs.continue"],
            {{"stage", segment_title(content(), "records", StageOrder::stages, resumed.stage.value_or(1))},
             {"place", title_of(content(), *run.mode->stages[run.first_stage])},
             {"difficulty", title_of(content(), *run.difficulty)},
             {"flagship", flagships_title(content(), run)}});
    }

    // A mod with a mode of its own puts it in the campaign's place.
    std::string campaign() const {
        const std::string mode = services().mods ? services().mods->mode() : "";
        return mode.empty() ? RunOptions().mode : mode;
    }

    // The game's own test of speed is left to the command line.
    std::vector<const Mode*> unlisted_modes() const {
        std::vector<const Mode*> modes;
        for (const Mode& mode : definitions().modes) {
            const bool displaced = mode.name == RunOptions().mode && mode.name != campaign();
            if (displaced || (!screen()["menus"].find(mode.name) && mode.name != "stress")) modes.push_back(&mode);
        }
        return modes;
    }

    // With none, the way back takes its place.
    void offer_more_modes() const {
        const std::optional<WidgetRef> item = screen()["menus"].find("mod-modes");
        if (!item || !unlisted_modes().empty()) return;
        item->show(false);
        screen()["modes-menu"]["back"].widget().offset = item->widget().offset;
    }

    // Not the tutorial or practice, which have scenes of their own.
    bool is_mode(std::string_view item) const {
        return find_named(definitions().modes, item) != nullptr && item != "tutorial" && item != "practice";
    }

    Menu& menu() const { return page_menu_ ? *page_menu_ : *main_menu_; }
    const Definitions& definitions() const { return *content().gameplay.definitions; }

    std::uint64_t seed_;
    int players_;
    std::string second_ship_;
    std::string last_mode_;
    std::string first_item_;
    std::optional<RunOptions> resumption_;
    std::unique_ptr<Menu> main_menu_;
    std::unique_ptr<Menu> page_menu_;  ///< Null on the main page.
    std::string page_{main_page};
    int idle_ticks_ = 0;
    bool suspended_ = false;  ///< Whether an Expedition waits to be resumed.
};

}  // namespace

std::unique_ptr<Scene> title_scene(const RunOptions& last) {
    return std::make_unique<TitleScene>(last);
}

}  // namespace turncoat
