// The end of a run, won or lost: its tally and its place in the records.
#include "core/file.hpp"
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

// A player who has just died is still pressing things, and must get to read the screen.
constexpr int deaf_ticks = 40;

class ResultsScene final : public ScreenScene {
public:
    ResultsScene(Sortie sortie, const Recording& recording, const Filing& filing)
        : ScreenScene("results"),
          sortie_(std::move(sortie)),
          recording_(recording),
          world_(recording.world()),
          filing_(filing) {}

    bool overlay() const override { return true; }

private:
    void set_up() override {
        menu_ = std::make_unique<Menu>(screen());
        screen()["outcome"].show_only(world_.result == Result::cleared ? "cleared" : "lost");
        screen()["run"].fill(title_of(content(), world_.run()));
        screen()["score"].fill(content().strings.number(world_.tally.score));
        screen()["standing"].show(filing_.place.has_value());
        screen()["standing"].show_only(filing_.place == 0 ? "record" : "place");
        screen()["place"].fill(std::to_string(filing_.place.value_or(0) + 1));
        screen()["assisted"].show(recording_.header().assisted);
        screen()["replay"].show_only(filing_.replay_lost ? "replay-lost" : "");
        show_trouble(services(), screen());
        show_tally();
        fade_in();
    }

    void show_tally() const {
        const Strings& strings = content().strings;
        const Tally& tally = world_.tally;
        const Piece lines = screen()["tally"];
        lines["time"]["value"].fill(strings.duration(world_.tick()));
        lines["turned"]["value"].fill(strings.number(tally.turned));
        lines["kills"]["value"].fill(strings.number(tally.kills));
        lines["grazes"]["value"].fill(strings.number(tally.grazes));
        lines["deaths"]["value"].fill(strings.number(tally.deaths));
        lines["survivors"]["value"].fill(strings.number(tally.survivor_payout));
        for (const char* line : {"grazes", "deaths", "survivors"}) lines[line].show(!world_.mode().classic());
    }

    void fade_in() const {
        screen().root().widget().pose.alpha = std::min(1.0f, 2 * static_cast<float>(age_) / deaf_ticks);
    }

    void respond(const MenuInput& input, SceneStack& stack) override {
        fade_in();
        if (age_ < deaf_ticks) {
            ++age_;
            return;
        }
        const std::string_view chosen = menu_->update(input);
        if (chosen == "again") {
            stack.reset(play_scene(sortie_.again()));
        } else if (chosen == "save") {
            stack.push(name_scene("replay", [this](const std::string& name) { return save_as(name); }));
        } else if (chosen == "leave" || input.pause) {
            stack.reset(title_scene(sortie_.options));
        }
    }

    bool save_as(const std::string& name) const {
        const auto path = services().player ? services().player->save_replay(recording_.replay(), name) : std::nullopt;
        if (!path) return false;
        screen()["replay"].show_only("replay-saved");
        fill_to_fit(screen()["replay-saved"], to_utf8(path->stem()));
        return true;
    }

    Sortie sortie_;
    const Recording& recording_;
    const World& world_;
    Filing filing_;
    std::unique_ptr<Menu> menu_;
    int age_ = 0;
};

}  // namespace

std::unique_ptr<Scene> results_scene(const Sortie& sortie, const Recording& recording, const Filing& filing) {
    return std::make_unique<ResultsScene>(sortie, recording, filing);
}

}  // namespace turncoat
