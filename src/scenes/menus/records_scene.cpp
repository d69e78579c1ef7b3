// The score tables, one at a time. Filters choose the table, and each run in it leads to its replay.
#include "core/file.hpp"
#include "scenes/menus/table_filters.hpp"
#include "scenes/replays/open_replay.hpp"
#include "scenes/screen_scene.hpp"
#include "session/player_files.hpp"
#include "ui/file_errors.hpp"

namespace turncoat {
namespace {

// In ems. A name is shrunk to fit its column, but one that is longer than this is cut short first.
constexpr float widest_name = 15;

class RecordsScene final : public ScreenScene {
public:
    explicit RecordsScene(RunOptions shown_first) : ScreenScene("records"), shown_first_(std::move(shown_first)) {}

private:
    void set_up() override {
        table_ =
            std::make_unique<TableFilters>(services(), shown_first_, screen()["filters"].find("rules").has_value());
        table_->seek_scores();
        rows_ = screen()["rows"].children();
        if (rows_.empty()) throw Error({screen().file()}, "its 'rows' layer needs copies");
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
        table_->change(filter, forward);
        screen()["menu-move"].play();
        show_table();
    }

    std::span<const Score> scores() const { return table_->scores(); }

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
        const Run run = table_->run();
        filters_.clear();
        show_filter("mode", table_->mode_title(), true);
        show_filter("difficulty", title_of(content(), *run.difficulty), run.mode->has_difficulty);
        show_filter("flagship", flagships_title(content(), run), run.mode->flagships.size() > 1);
        show_filter("players", note_on(content(), "players", std::to_string(run.players)), true);
        if (screen()["filters"].find("rules")) show_filter("rules", table_->rules_title(), table_->offers_rules());
        show_rows();
    }

    void show_rows() const {
        const std::span<const Score> table = scores();
        const auto unassisted = static_cast<std::size_t>(std::ranges::count(table, false, &Score::assisted));
        show_emptiness();
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            const std::size_t index = first_shown_ + row;
            rows_[row].show(index < table.size());
            if (index < table.size())
                show_score(rows_[row], index < unassisted ? index : index - unassisted, table[index]);
        }
    }

    // Someone whose scores are all from before an update must not think that they are lost.
    void show_emptiness() const {
        const bool empty = scores().empty();
        const std::optional<WidgetRef> elsewhere = screen().find("elsewhere");
        const bool points_elsewhere = empty && elsewhere && table_->ever_flown();
        screen()["none"].show(empty && !points_elsewhere);
        if (elsewhere) elsewhere->show(points_elsewhere);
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
        row["name"].fill(score.name.empty() ? strings["records.unnamed"]
                                            : fitted(score.name, screen().fonts(), {.size = 1}, widest_name));
        row["score"].fill(strings.number(score.points));
        row["cleared"].show(score.cleared);
        row["lost"].show(!score.cleared);
        row["lost"].fill(segment_title(content(), "records", table_->run().mode->order, score.stage));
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
    std::unique_ptr<TableFilters> table_;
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
