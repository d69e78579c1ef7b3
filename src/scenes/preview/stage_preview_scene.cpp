// A stage or a pattern, played over and over for its designer. Nothing of it is recorded.
#include "pilot/pilot_set.hpp"
#include "platform/input/input_system.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/scenes.hpp"
#include "view/feedback/soundtrack.hpp"
#include "view/play_view.hpp"

namespace turncoat {
namespace {

class StagePreviewScene final : public Scene {
public:
    StagePreviewScene(RunOptions options, StagePosition start, bool held, std::string pilot, std::string strategy)
        : options_(std::move(options)),
          start_(start),
          held_(held),
          pilot_(std::move(pilot)),
          strategy_(std::move(strategy)) {}

    void init(const Services& services, TexturePool::Scope& textures) override {
        services_ = &services;
        world_ = std::make_unique<World>(preview_from(definitions(), options_, start_));
        view_ =
            std::make_unique<PlayView>(services, textures, services.content.gameplay, *world_, HudAudience::spectator);
        panel_ = std::make_unique<Screen>(services.content.screen("rehearsal"), textures, services.audio);
        soundtrack_ = std::make_unique<Soundtrack>(services, world_->run());
        seat_pilots();
        refresh();
    }

    void update(const TickInput& input, SceneStack& /*stack*/) override {
        if (input.menu.pause) held_ = !held_;
        if (input.menu.rewind_held || world_->result != Result::running) {
            go_to({});
        } else if (!held_) {
            step_preview(*world_, pilots_ ? pilots_->fly(*world_) : input.play);
            view_->observe(*world_);
        } else if (input.menu.left != input.menu.right) {
            go_to(StagePosition::beside(*world_, input.menu.right));
        }
        refresh();
    }

    void draw(const DrawContext& frame) const override {
        view_->draw(held_ ? frame.at(1) : frame, *world_, panel_.get());
    }
    float load_progress() const override { return view_->load_progress(); }
    std::optional<std::string_view> music() const override { return soundtrack_->at(*world_); }
    bool takes_held_controls() const override { return true; }
    bool ducks_music() const override { return held_; }

    std::unique_ptr<Scene> after_reload(const Content& content) const override {
        if (!can_run(content, options_)) return nullptr;
        return std::make_unique<StagePreviewScene>(options_, StagePosition::of(*world_), held_, pilot_, strategy_);
    }

private:
    const std::shared_ptr<const Definitions>& definitions() const { return services_->content.gameplay.definitions; }

    void go_to(StagePosition bookmark) {
        *world_ = preview_from(definitions(), options_, bookmark);
        view_->jump(*world_);
        seat_pilots();
    }

    // Afresh for each World, since a pilot remembers what it has seen.
    void seat_pilots() {
        if (!pilot_.empty()) pilots_ = std::make_unique<PilotSet>(pilot_, options_.players, options_.seed, strategy_);
    }

    void refresh() const {
        Screen& panel = *panel_;
        panel["time"].fill(services_->content.strings.duration(world_->stage.clock()));
        panel["state"].show_only(held_ ? "held" : "running");
        panel["pause-key"].fill(services_->devices.label(Action::pause));
        panel["rewind-key"].fill(services_->devices.label(Action::rewind));
        panel.update();
    }

    RunOptions options_;
    StagePosition start_;
    bool held_;
    std::string pilot_;  ///< Empty for the player.
    std::string strategy_;
    std::unique_ptr<PilotSet> pilots_;
    const Services* services_ = nullptr;
    std::unique_ptr<World> world_;
    std::unique_ptr<PlayView> view_;
    std::unique_ptr<Screen> panel_;
    std::unique_ptr<Soundtrack> soundtrack_;
};

}  // namespace

bool can_run(const Content& content, const RunOptions& options) {
    try {
        const Run run(*content.gameplay.definitions, options);
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::unique_ptr<Scene> stage_preview_scene(const RunOptions& options, const StagePosition& start,
                                           const std::string& pilot, const std::string& strategy) {
    return std::make_unique<StagePreviewScene>(options, start, false, pilot, strategy);
}

}  // namespace turncoat
