// The score tables, one at a time: left and right for the mode and difficulty, up and down for the flagship.
#include "platform/devices.hpp"
#include "scenes/player_files.hpp"
#include "scenes/records.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/scenes.hpp"
#include "scenes/screen_scene.hpp"
#include "scenes/titles.hpp"
#include "scenes/ui/menu.hpp"

namespace turncoat {
namespace {

class RecordsScene final : public ScreenScene {
public:
    explicit RecordsScene(RunOptions shown_first) : ScreenScene("records"), shown_first_(std::move(shown_first)) {}

private:
    void set_up() override {
        const Definitions& definitions = *content().gameplay.definitions;
        const Run first(definitions, shown_first_);
        const std::vector<const HullKind*>& flagships = first.mode->flagships;
        flagship_ = static_cast<std::size_t>(std::ranges::find(flagships, first.flagship) - flagships.begin());
        for (const Mode& mode : definitions.modes) {
            for (const Difficulty& difficulty : definitions.difficulties) {
                const Run run(definitions, {.mode = mode.name, .difficulty = difficulty.name});
                if (!tables_.empty() && table_of(services(), tables_.back()) == table_of(services(), run)) continue;
                if (&mode == first.mode && (mode.classic() || &difficulty == first.difficulty)) index_ = tables_.size();
                tables_.push_back(run);
            }
        }
        screen()["back-key"].fill(services().devices.label(Action::back));
        show_trouble(services(), screen());
        show_table();
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        if (input.left != input.right || input.up != input.down) {
            index_ = cycle(index_, tables_.size(), input.left, input.right);
            if (input.up != input.down)
                flagship_ = cycle(flagship_, tables_[index_].mode->flagships.size(), input.up, input.down);
            screen()["menu-move"].play();
            show_table();
        }
        if (input.back || input.confirm) {
            screen()["menu-back"].play();
            stack.pop();
        }
    }

    void show_table() {
        Run run = tables_[index_];
        const std::vector<const HullKind*>& flagships = run.mode->flagships;
        run.flagship = flagships[flagship_ % flagships.size()];
        screen()["flagship"].show(flagships.size() > 1);
        screen()["flagship"]["name"].change(title_of(content(), *run.flagship));
        const PlayerFiles* player = services().player;
        const std::span<const Score> scores =
            player ? player->scores.table(table_of(services(), run)) : std::span<const Score>();
        screen()["table"].fill(title_of(content(), run));
        screen()["none"].show(scores.empty());

        const std::vector<Piece> rows = screen()["rows"].children();
        for (std::size_t i = 0; i < rows.size(); ++i) {
            rows[i].show(i < scores.size());
            if (i < scores.size()) show_score(rows[i], i, scores[i]);
        }
    }

    void show_score(const Piece& row, std::size_t place, const Score& score) const {
        const Strings& strings = content().strings;
        row["place"].fill(std::to_string(place + 1));
        row["score"].fill(strings.number(score.points));
        row["cleared"].show(score.cleared);
        row["lost"].show(!score.cleared);
        row["lost"].fill(leg_title(content(), "records", tables_[index_].mode->order, score.stage));
        row["turned"].fill(strings.number(score.turned));
        row["time"].fill(strings.duration(score.ticks));
        row["date"].fill(score.date);
        row["assisted"].show(score.assisted);
    }

    RunOptions shown_first_;
    std::vector<Run> tables_;
    std::size_t index_ = 0;
    std::size_t flagship_ = 0;
};

}  // namespace

std::unique_ptr<Scene> records_scene(const RunOptions& shown_first) {
    return std::make_unique<RecordsScene>(shown_first);
}

}  // namespace turncoat
