// The score tables, one at a time. Filters choose the table, and each run in it leads to its replay.
#include "core/file.hpp"
#include "scenes/replays/open_replay.hpp"
#include "scenes/screen_scene.hpp"
#include "session/player_files.hpp"
#include "session/records.hpp"
#include "ui/file_errors.hpp"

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
        rows_ = screen()["rows"].children();
        show_save_error(services(), screen());
        show_table();
        show_focus();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        move(input);
        const bool chosen = input.confirm || stop(focus_).clicked(input.pointer);
        if (input.back || input.pause) {
            go_back(stack);
        } else if (focus_ >= filters_.size()) {
            if (chosen) watch(scores()[focus_ - filters_.size()], stack);
        } else if (chosen || input.left != input.right) {
            change(stop(focus_).name(), !input.left);
        }
        show_focus();
    }

    /// Up and down pass through the filters that apply, and then the runs. This one must be in view.
    const WidgetRef& stop(std::size_t index) const {
        return index < filters_.size() ? filters_[index] : rows_[index - filters_.size() - first_shown_];
    }

    void move(const MenuInput& input) {
        const std::size_t before = focus_;
        focus_ = cycle(focus_, filters_.size() + scores().size(), input.up || input.pointer.wheel < 0,
                       input.down || input.pointer.wheel > 0);
        for (std::size_t i = 0; i < filters_.size(); ++i) {
            if (filters_[i].under(input.pointer)) focus_ = i;
        }
        for (std::size_t i = 0; i < rows_.size() && input.pointer.wheel == 0; ++i) {
            if (rows_[i].under(input.pointer)) focus_ = filters_.size() + first_shown_ + i;
        }
        if (focus_ == before) return;
        first_shown_ = scrolled_to(focus_ - std::min(focus_, filters_.size()), first_shown_, rows_.size());
        show_rows();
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

    void watch(const Score& score, SceneStack& stack) const {
        const Strings& strings = content().strings;
        const std::filesystem::path path = services().player->replays.path() / from_utf8(score.replay);
        const auto opened = [this, score](VerifiedReplay verified, SceneStack& scenes) {
            const ReplayHeader header = verified.replay.header;
            const bool same_run = header.claimed.ticks == score.ticks;
            answer(same_run ? "" : content().strings["records.another"]);
            if (same_run)
                scenes.push(replay_viewer_scene(std::move(verified), score.name.empty() ? header.date : score.name));
        };
        const auto refused = [this, path](const Error& error) {
            services().player->complain(error.what());
            answer(fill_placeholders(content().strings["replays.refusal"], {{"value", reason_in(error.what(), path)}}));
        };
        std::error_code unreadable;
        if (score.replay.empty()) {
            answer(strings["records.unkept"]);
        } else if (!std::filesystem::exists(path, unreadable) && !unreadable) {
            answer(strings["records.gone"]);
        } else {
            open_replay(path, stack, {opened, refused});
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
        filters_.clear();
        show_filter("mode", title_of(content(), *run.mode), true);
        show_filter("difficulty", title_of(content(), *run.difficulty), run.mode->has_difficulty);
        show_filter("flagship", title_of(content(), *run.flagship), run.mode->flagships.size() > 1);
        show_filter("players", note_on(content(), "players", std::to_string(run.players)), true);
        show_rows();
    }

    void show_rows() const {
        const std::span<const Score> table = scores();
        const auto unassisted = static_cast<std::size_t>(std::ranges::count(table, false, &Score::assisted));
        screen()["none"].show(table.empty());
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            const std::size_t index = first_shown_ + row;
            rows_[row].show(index < table.size());
            if (index < table.size())
                show_score(rows_[row], index < unassisted ? index : index - unassisted, table[index]);
        }
    }

    void show_filter(std::string_view name, std::string_view value, bool applies) {
        const WidgetRef filter = screen()["filters"][name];
        filter.show(applies);
        filter["value"].change(value);
        if (applies) filters_.push_back(filter);
    }

    void show_score(const WidgetRef& row, std::size_t place, const Score& score) const {
        const Strings& strings = content().strings;
        row["place"].fill(std::to_string(place + 1));
        fill_shrinking(row["name"], score.name.empty()
                                        ? strings["records.unnamed"]
                                        : fitted(score.name, screen().fonts(), {.size = 1}, widest_name));
        row["score"].fill(strings.number(score.points));
        row["cleared"].show(score.cleared);
        row["lost"].show(!score.cleared);
        row["lost"].fill(segment_title(content(), "records", run_->mode->order, score.stage));
        row["turned"].fill(strings.number(score.turned));
        row["time"].fill(strings.duration(score.ticks));
        fill_to_fit(row["date"], score.date);
        row["assisted"].show(score.assisted);
    }

    void show_focus() const {
        for (std::size_t i = 0; i < filters_.size(); ++i) filters_[i]["lit"].show(i == focus_);
        for (std::size_t i = 0; i < rows_.size(); ++i)
            rows_[i]["lit"].show(filters_.size() + first_shown_ + i == focus_);
        screen()["hints"].show_only(focus_ < filters_.size() ? "filter" : "row");
    }

    RunOptions shown_first_;
    std::unique_ptr<Run> run_;  ///< What the filters say.
    std::vector<const Mode*> modes_;
    std::vector<const Difficulty*> difficulties_;
    std::vector<WidgetRef> filters_;  ///< Those that apply.
    std::vector<WidgetRef> rows_;
    std::size_t first_shown_ = 0;
    std::size_t focus_ = 0;
};

}  // namespace

std::unique_ptr<Scene> records_scene(const RunOptions& shown_first) {
    return std::make_unique<RecordsScene>(shown_first);
}

}  // namespace turncoat
