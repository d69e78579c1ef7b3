// The end of a run, won or lost: its tally, its place in the records, and the name that goes with it.
#include "platform/web_page.hpp"
#include "scenes/play/death_log.hpp"
#include "scenes/screen_scene.hpp"
#include "session/player_files.hpp"
#include "session/records.hpp"
#include "session/run_link.hpp"
#include "ui/count_up.hpp"
#include "ui/file_errors.hpp"
#include "view/feedback/soundtrack.hpp"
#include "view/hud/score_card.hpp"

namespace turncoat {
namespace {

// A player who has just died is still pressing things, and must get to read the screen.
constexpr int results_deaf_ticks = 40;

// Long enough to see the place that the run has won.
constexpr int ticks_before_signing = ticks_per_second;

class ResultsScene final : public ScreenScene {
public:
    ResultsScene(RunConfig config, const Recording& recording, SavedRun saved)
        : ScreenScene("results"),
          config_(std::move(config)),
          recording_(recording),
          world_(recording.world()),
          saved_(std::move(saved)),
          name_due_(saved_.place.has_value()) {}

    bool overlay() const override { return true; }
    std::optional<std::string_view> music() const override { return results_track; }

private:
    void set_up() override {
        if (const std::optional<WidgetRef> share = screen()["menu"].find("share"))
            share->show(services().page != nullptr && services().mods == nullptr && can_be_linked(world_.run()));
        menu_ = std::make_unique<Menu>(screen());
        screen()["outcome"].show_only(world_.result == Result::cleared ? "cleared" : "lost");
        screen()["run"].fill(title_of(content(), world_.run()));
        screen()["score"]["heading"].fill(
            content().strings[world_.stats.continues > 0 ? "results.best" : "results.score"]);
        screen()["standing"].show(false);
        show_standing();
        screen()["assisted"].show(recording_.header().assisted);
        screen()["together"].show(world_.run().players > 1);
        screen()["continued"].show(world_.stats.continues > 0);
        screen()["continued"].fill(std::to_string(world_.stats.continues));
        screen()["replay"].show_only(saved_.replay_lost ? "replay-lost" : "");
        show_save_error(services(), screen());
        if (const std::optional<WidgetRef> log = screen().find("death-log")) show_death_log(*log, content(), world_);
        screen()["lines"].show_only("");
        count_ = std::make_unique<CountUp>(content().strings, tally_lines());
    }

    void show_standing() const {
        constexpr float most_ems = 12;
        const std::string name = fitted(saved_.score.name, screen().fonts(), {.size = 1}, most_ems);
        const std::string line = std::string(saved_.place == 0 ? "record" : "place") + (name.empty() ? "" : "-by");
        screen()["standing"].show_only(line);
        screen()[line].fill({{"name", name}, {"value", std::to_string(saved_.place.value_or(0) + 1)}});
    }

    std::vector<CountUp::Line> tally_lines() const {
        const RunStats& stats = world_.stats;
        const WidgetRef all = screen()["lines"];
        std::vector<CountUp::Line> lines{{all["time"], world_.tick(), &Strings::duration},
                                         {all["turned"], stats.turned},
                                         {all["kills"], stats.kills}};
        if (world_.mode().shows_fleet) {
            lines.push_back({all["grazes"], stats.grazes});
            lines.push_back({all["deaths"], stats.deaths});
            const std::optional<WidgetRef> promotions =
                world_.rules().promotion ? all.find("promotions") : std::nullopt;
            lines.push_back(promotions ? CountUp::Line{*promotions, stats.promotions}
                                       : CountUp::Line{all["survivors"], stats.survivor_payout});
        }
        if (all.find("combat")) std::ranges::copy(breakdown_lines(all, stats.run), std::back_inserter(lines));
        if (const std::optional<WidgetRef> cash = all.find("best-cash");
            cash && world_.mode().shows_fleet && world_.rules().chain) {
            lines.push_back({*cash, stats.best_cash});
            lines.push_back({all["best-chain"], stats.best_chain});
        }
        lines.push_back({all["score"], RunSummary::of(world_).best()});
        return lines;
    }

    void stamp_grade() const {
        const std::optional<WidgetRef> stamp = screen().find("grade");
        if (!stamp || !world_.mode().shows_fleet) return;
        if (show_grade(*stamp, content().strings, world_.stats.run, world_.rules().score))
            screen()["grade-stamp"].play();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        const bool deaf = age_ < results_deaf_ticks;
        const bool counting = !count_->done();
        if (deaf) ++age_;
        if (!deaf && (input.any || input.confirm || input.up || input.down)) count_->skip();
        if (const std::string_view sound = count_->update(); !sound.empty()) screen()[sound].play();
        if (counting && count_->done()) stamp_grade();
        screen()["standing"].show(count_->done() && saved_.place.has_value());
        if (!counting && name_due_) ++ticks_since_count_;

        const bool pressed = input.confirm || input.pointer.clicked;
        if (input.restart) {
            fly_again(stack);
        } else if (deaf || (counting && pressed)) {
            // The press that ends the count must not also take the totals away.
            menu_->update({});
        } else if (name_due_ && (pressed || ticks_since_count_ >= ticks_before_signing)) {
            name_due_ = false;
            stack.push(name_scene("score", [this](const std::string& name) { return sign(name); }, saved_.score.name));
        } else {
            choose(input, stack);
        }
    }

    void choose(const MenuInput& input, SceneStack& stack) {
        const std::string_view chosen = menu_->update(input);
        if (chosen == "again") {
            fly_again(stack);
        } else if (chosen == "save") {
            stack.push(name_scene("replay", [this](const std::string& name) { return save_as(name); }));
        } else if (chosen == "share") {
            services().page->share_link(link_to(recording_.header().options));
        } else if (chosen == "leave" || input.pause) {
            stack.reset(title_scene(config_.options));
        }
    }

    // An Expedition may have opened a tier or a fleet, so the next is chosen afresh.
    void fly_again(SceneStack& stack) const {
        const RunOptions& last = config_.options;
        const RunOptions next{.mode = last.mode,
                              .difficulty = last.difficulty,
                              .ship = last.ship,
                              .players = last.players,
                              .second_ship = last.second_ship};
        if (world_.expedition() && config_.pilot.empty() && !config_.meeting && can_run(content(), next)) {
            stack.reset(title_scene(last));
            stack.push(expedition_scene(next));
        } else {
            stack.reset(play_scene(config_.again()));
        }
    }

    // The score is already stored, so a failure to save is only reported.
    bool sign(const std::string& name) {
        if (services().player == nullptr || name == saved_.score.name) return true;
        services().player->scores.rename(table_of(services(), world_.run()), saved_.score, name);
        saved_.score.name = name;
        Options options = services().options();
        options.name = name;
        services().set_options(options);
        show_standing();
        show_save_error(services(), screen());
        return true;
    }

    bool save_as(const std::string& name) const {
        const auto path = services().player ? services().player->save_replay(recording_.replay(), name) : std::nullopt;
        if (!path) return false;
        screen()["replay"].show_only("replay-saved");
        fill_to_fit(screen()["replay-saved"],
                    ReplayFolder::Entry{.path = *path, .header = ReplayHeader{.name = name}}.name());
        return true;
    }

    RunConfig config_;
    const Recording& recording_;
    const World& world_;
    SavedRun saved_;
    bool name_due_;  ///< It has placed, and the name is yet to be asked for.
    std::unique_ptr<Menu> menu_;
    std::unique_ptr<CountUp> count_;
    int age_ = 0;
    int ticks_since_count_ = 0;
};

}  // namespace

std::unique_ptr<Scene> results_scene(const RunConfig& config, const Recording& recording, const SavedRun& saved) {
    return std::make_unique<ResultsScene>(config, recording, saved);
}

}  // namespace turncoat
