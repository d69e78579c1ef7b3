// Before an Expedition: resuming one that was left, or choosing the tier, the starting fleet and the seed of a new one.
#include <algorithm>
#include <charconv>
#include <random>

#include "core/encoding.hpp"
#include "core/text.hpp"
#include "profile/daily.hpp"
#include "replay/replay_file.hpp"
#include "scenes/replays/open_replay.hpp"
#include "scenes/scenes.hpp"
#include "scenes/screen_scene.hpp"
#include "session/feats.hpp"
#include "session/run_session.hpp"
#include "view/expedition/cards.hpp"
#include "view/replay_art_fallback.hpp"

namespace turncoat {
namespace {

// Short enough to read out.
constexpr std::uint64_t seed_limit = 1'000'000'000;

// A number stands for itself, so that one from the logbook gives that run's chart.
std::uint64_t seed_from(const std::string& text) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? number
                                                                    : Name(lower_case(text)).value() % seed_limit;
}

class ExpeditionScene final : public ScreenScene {
public:
    explicit ExpeditionScene(RunOptions options) : ScreenScene("expedition"), options_(std::move(options)) {}

private:
    enum class Seed : std::uint8_t { fresh, daily, typed };

    const ExpeditionRules& rules() const { return content().gameplay.definitions->expedition; }

    void set_up() override {
        art_ = std::make_unique<ExpeditionArt>(content(), textures());
        HullSet hulls;
        for (const StartingFleet& fleet : rules().fleets) {
            if (!fleets_.empty() && lock_on(rules(), services().progress(), Feat::Prize::fleet, fleet.name)) continue;
            fleets_.push_back(&fleet);
            for (const FleetEntry ally : fleet.allies) hulls.insert(ally.hull);
        }
        load_hulls(content().gameplay, hulls, content(), textures(), 1.3f);
        tier_ = static_cast<std::size_t>(open_tiers(rules(), services().progress()) - 1);
        find_suspended();
        menu_ = std::make_unique<Menu>(screen());
        menu_->select(left_ ? "resume" : "launch");
        refresh();
    }

    void find_suspended() {
        left_.reset();
        const std::optional<std::filesystem::path> path =
            services().player ? services().player->suspended.latest(services().records()) : std::nullopt;
        if (path) left_.emplace(ReplayFolder::Entry{*path}).read();
        for (const char* item : {"resume", "abandon"}) screen()["menu"][item].show(left_.has_value());
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        // What it opens calls back into it, so it must not leave in the same tick.
        if (std::exchange(abandoning_, false)) {
            open_suspended(stack, true);
        } else if (input.back || input.pause) {
            go_back(stack);
            return;
        }
        const std::string_view chosen = menu_->update(input);
        const std::string_view row = menu_->current();
        const bool types = seed_ == Seed::typed && (chosen == "seed" || (chosen == "launch" && typed_.empty()));
        if (input.left != input.right) {
            change(row, input.right);
        } else if (types) {
            const auto keep = [this](const std::string& text) {
                typed_ = text;
                return true;
            };
            stack.push(code_scene("seed", keep, typed_));
        } else if (!chosen.empty()) {
            change(row, true);
            choose(chosen, stack);
        }
        refresh();
    }

    void change(std::string_view row, bool forward) {
        const auto step = [forward](std::size_t index, std::size_t count) {
            return cycle(index, count, !forward, forward);
        };
        if (row == "tier") tier_ = step(tier_, static_cast<std::size_t>(open_tiers(rules(), services().progress())));
        if (row == "start") fleet_ = step(fleet_, fleets_.size());
        if (row == "seed") seed_ = static_cast<Seed>(step(static_cast<std::size_t>(seed_), 3));
    }

    void choose(std::string_view item, SceneStack& stack) {
        if (item == "launch") launch(stack);
        if (item == "resume") open_suspended(stack, false);
        if (item == "logbook") stack.push(logbook_scene());
        if (item == "abandon") stack.push(end_run_scene([this](SceneStack& /*stack*/) { abandoning_ = true; }));
    }

    // A seed that others may fly too has every upgrade, so that it is the same run for all of them.
    void launch(SceneStack& stack) const {
        RunOptions options = options_;
        options.tier = static_cast<int>(tier_) + 1;
        options.start = fleets_[fleet_]->name;
        if (seed_ == Seed::daily) {
            options.seed = daily_seed();
        } else if (seed_ == Seed::typed) {
            options.seed = seed_from(typed_);
        } else {
            options.seed = std::random_device()() % seed_limit;
            options.locked = locked_upgrades(rules(), services().progress());
        }
        stack.push(ship_select_scene(options, true));
    }

    void open_suspended(SceneStack& stack, bool to_abandon) {
        if (!left_) return;
        const auto opened = [this, to_abandon](VerifiedReplay verified, SceneStack& scenes) {
            Recording recording = Recording::resume(verified.replay, std::move(verified.timeline));
            if (!to_abandon) {
                scenes.reset(play_scene({.options = verified.replay.header.options,
                                         .origin = std::make_shared<const Recording>(std::move(recording))}));
                return;
            }
            ReplayInput spent(verified.replay);
            RunSession(services(), std::move(recording), spent).abandon();
            find_suspended();
        };
        const auto refused = [this, to_abandon](const Error& error) {
            if (!left_) return;
            left_->problem = error.what();
            if (!to_abandon) return;
            SuspendedRuns::set_aside(left_->path);
            find_suspended();
        };
        open_replay(std::filesystem::path(left_->path), stack, {opened, refused});
    }

    std::string say(std::string_view key, Placeholders blanks = {}) const {
        return fill_placeholders(content().strings.at("expedition", key), blanks);
    }

    std::string note_for(std::string_view row) const {
        constexpr std::array seed_notes{"fresh-note", "daily-note", "typed-note"};
        if (row == "seed") return say(seed_notes.at(static_cast<std::size_t>(seed_)));
        if (row == "tier")
            return say(tier_ == 0 ? "first-tier-note" : "tier-note",
                       {{"rule", note_on(content(), "tier-notes", rules().tiers[tier_].name)}});
        if (row != "resume" || !left_) return say(std::string(row) + "-note");
        const std::optional<ReplayHeader>& header = left_->header;
        if (!header || !left_->problem.empty())
            return say("unreadable", {{"value", left_->problem.substr(left_->problem.rfind(": ") + 1)}});
        return say("resume-note", {{"stop", std::to_string(header->claimed.stage)},
                                   {"tier", std::to_string(header->options.tier)},
                                   {"score", content().strings.number(header->claimed.score)}});
    }

    void refresh() const {
        constexpr std::array seed_titles{"seed-fresh", "seed-daily", "seed-typed"};
        const StartingFleet& fleet = *fleets_[fleet_];
        screen()["tier-value"].fill(
            say("tier-value", {{"number", std::to_string(tier_ + 1)},
                               {"name", title_in(content(), "tiers", rules().tiers[tier_].name)}}));
        screen()["start-value"].fill(title_in(content(), "starting-fleets", fleet.name));
        screen()["seed-value"].fill(say(seed_titles.at(static_cast<std::size_t>(seed_)), {{"value", typed_}}));
        screen()["note"].fill(note_for(menu_->current()));
        std::size_t next = 0;
        screen()["allies"].for_each_child([&](const WidgetRef& cell) {
            art_->put(cell["icon"],
                      next < fleet.allies.size() ? fleet.allies[next++].hull->look(Side::friendly) : SpriteDef{});
        });
    }

    RunOptions options_;
    std::unique_ptr<ExpeditionArt> art_;
    std::unique_ptr<Menu> menu_;
    std::vector<const StartingFleet*> fleets_;  ///< Those that are open.
    std::optional<ReplayFolder::Entry> left_;
    std::size_t tier_ = 0;
    std::size_t fleet_ = 0;
    Seed seed_ = Seed::fresh;
    std::string typed_;
    bool abandoning_ = false;
};

}  // namespace

std::unique_ptr<Scene> expedition_scene(const RunOptions& options) {
    return std::make_unique<ExpeditionScene>(options);
}

}  // namespace turncoat
