// The score tables, one at a time. Filters choose the table, and each run in it leads to its replay.
#include "core/file.hpp"
#include "platform/devices.hpp"
#include "replay/replay_file.hpp"
#include "scenes/player_files.hpp"
#include "scenes/records.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/scenes.hpp"
#include "scenes/screen_scene.hpp"
#include "scenes/titles.hpp"
#include "scenes/ui/fit.hpp"
#include "scenes/ui/menu.hpp"

namespace turncoat {
namespace {

// In ems. A name is shrunk to fit its column, but one that is longer than this is cut short first.
constexpr float widest_name = 15;

/// The one after `current` or before it, going round.
template <class T>
const T* neighbour(const std::vector<const T*>& all, const T* current, bool forward) {
    const auto index = static_cast<std::size_t>(std::ranges::find(all, current) - all.begin());
    return all[cycle(index, all.size(), !forward, forward)];
}

class RecordsScene final : public ScreenScene {
public:
    explicit RecordsScene(RunOptions shown_first) : ScreenScene("records"), shown_first_(std::move(shown_first)) {}

private:
    void set_up() override {
        const Definitions& definitions = *content().gameplay.definitions;
        run_ = std::make_unique<Run>(definitions, shown_first_);
        for (const Mode& mode : definitions.modes) {
            if (!mode.unranked || &mode == run_->mode) modes_.push_back(&mode);
        }
        for (const Difficulty& difficulty : definitions.difficulties) difficulties_.push_back(&difficulty);
        show_trouble(services(), screen());
        show_table();
        show_focus();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        move(input);
        const bool chosen = input.confirm || stops_[focus_].clicked(input.pointer);
        if (input.back || input.pause) {
            screen()["menu-back"].play();
            stack.pop();
        } else if (focus_ >= filters_) {
            if (chosen) answer(try_to_watch(scores()[focus_ - filters_], stack));
        } else if (chosen || input.left != input.right) {
            change(stops_[focus_].name(), !input.left);
        }
        show_focus();
    }

    void move(const MenuInput& input) {
        const std::size_t before = focus_;
        focus_ =
            cycle(focus_, stops_.size(), input.up || input.pointer.wheel < 0, input.down || input.pointer.wheel > 0);
        for (std::size_t i = 0; i < stops_.size(); ++i) {
            if (stops_[i].under(input.pointer)) focus_ = i;
        }
        if (focus_ == before) return;
        screen()["menu-move"].play();
        screen()["problem"].show(false);
    }

    void change(std::string_view filter, bool forward) {
        Run& run = *run_;
        if (filter == "mode") run.mode = neighbour(modes_, run.mode, forward);
        if (filter == "difficulty") run.difficulty = neighbour(difficulties_, run.difficulty, forward);
        if (filter == "flagship") run.flagship = neighbour(run.mode->flagships, table_run().flagship, forward);
        if (filter == "players") run.players = run.players % seat_count + 1;
        screen()["menu-move"].play();
        show_table();
    }

    // The chosen flagship is kept while a mode that lacks it is passed through.
    Run table_run() const {
        Run run = *run_;
        if (std::ranges::count(run.mode->flagships, run.flagship) == 0) run.flagship = run.mode->flagships.front();
        return run;
    }

    std::span<const Score> scores() const {
        const PlayerFiles* player = services().player;
        return player ? player->scores.table(table_of(services(), table_run())) : std::span<const Score>();
    }

    /// Returns why it cannot be watched, or nothing.
    std::string try_to_watch(const Score& score, SceneStack& stack) const {
        const Strings& strings = content().strings;
        const std::filesystem::path path = services().player->replays.path() / from_utf8(score.replay);
        std::error_code unreadable;
        if (score.replay.empty()) return strings["records.unkept"];
        if (!std::filesystem::exists(path, unreadable) && !unreadable) return strings["records.gone"];
        try {
            const auto replay = std::make_shared<const Replay>(read_replay(path));
            verify(*replay, to_utf8(path));
            if (replay->header.claimed.ticks != score.ticks) return strings["records.another"];
            stack.push(watch_scene(replay, score.name.empty() ? replay->header.date : score.name));
            return {};
        } catch (const Error& error) {
            services().player->complain(error.what());
            return fill_blanks(strings["replays.refusal"], {{"value", reason_in(error.what(), path)}});
        }
    }

    void answer(std::string_view refusal) const {
        screen()[refusal.empty() ? "menu-confirm" : "menu-back"].play();
        screen()["problem"].show(!refusal.empty());
        screen()["problem"].replay();
        fill_lines(screen()["problem"], refusal);
    }

    void show_table() {
        const Run run = table_run();
        stops_.clear();
        show_filter("mode", title_of(content(), *run.mode), true);
        show_filter("difficulty", title_of(content(), *run.difficulty), !run.mode->classic());
        show_filter("flagship", title_of(content(), *run.flagship), run.mode->flagships.size() > 1);
        show_filter("players", note_on(content(), "players", std::to_string(run.players)), true);
        filters_ = stops_.size();

        const std::span<const Score> table = scores();
        screen()["none"].show(table.empty());
        const std::vector<Piece> rows = screen()["rows"].children();
        for (std::size_t i = 0; i < rows.size(); ++i) {
            rows[i].show(i < table.size());
            if (i >= table.size()) continue;
            show_score(rows[i], i, table[i]);
            stops_.push_back(rows[i]);
        }
    }

    void show_filter(std::string_view name, std::string_view value, bool applies) {
        const Piece filter = screen()["filters"][name];
        filter.show(applies);
        filter["value"].change(value);
        if (applies) stops_.push_back(filter);
    }

    void show_score(const Piece& row, std::size_t place, const Score& score) const {
        const Strings& strings = content().strings;
        row["place"].fill(std::to_string(place + 1));
        fill_shrinking(row["name"], score.name.empty() ? strings["records.unnamed"] : fitted(score.name, widest_name));
        row["score"].fill(strings.number(score.points));
        row["cleared"].show(score.cleared);
        row["lost"].show(!score.cleared);
        row["lost"].fill(leg_title(content(), "records", run_->mode->order, score.stage));
        row["turned"].fill(strings.number(score.turned));
        row["time"].fill(strings.duration(score.ticks));
        fill_to_fit(row["date"], score.date);
        row["assisted"].show(score.assisted);
    }

    void show_focus() const {
        for (std::size_t i = 0; i < stops_.size(); ++i) stops_[i]["lit"].show(i == focus_);
        screen()["hints"].show_only(focus_ < filters_ ? "filter" : "row");
        screen()["confirm-key"].fill(services().devices.label(Action::confirm));
        screen()["back-key"].fill(services().devices.label(Action::back));
    }

    RunOptions shown_first_;
    std::unique_ptr<Run> run_;  ///< What the filters say.
    std::vector<const Mode*> modes_;
    std::vector<const Difficulty*> difficulties_;
    std::vector<Piece> stops_;  ///< What up and down pass through: the filters that apply, and then the runs.
    std::size_t filters_ = 0;
    std::size_t focus_ = 0;
};

}  // namespace

std::unique_ptr<Scene> records_scene(const RunOptions& shown_first) {
    return std::make_unique<RecordsScene>(shown_first);
}

}  // namespace turncoat
