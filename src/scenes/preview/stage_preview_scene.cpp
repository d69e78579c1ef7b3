// A stage or a pattern, played over and over for its designer. Nothing of it is recorded.
#include "platform/input/input_system.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/scenes.hpp"
#include "view/feedback/soundtrack.hpp"
#include "view/play_view.hpp"

namespace turncoat {
namespace {

class RehearsalScene final : public Scene {
public:
    RehearsalScene(RunOptions options, Bookmark start, bool held)
        : options_(std::move(options)), start_(start), held_(held) {}

    void init(const Services& services, TexturePool::Scope& textures) override {
        services_ = &services;
        world_ = std::make_unique<World>(rehearse_from(definitions(), options_, start_));
        view_ = std::make_unique<PlayView>(services, textures, services.content.gameplay, *world_, Audience::spectator);
        panel_ = std::make_unique<Screen>(services.content.screen("rehearsal"), textures, services.audio);
        soundtrack_ = std::make_unique<Soundtrack>(services, world_->run());
        refresh();
    }

    void update(const TickInput& input, SceneStack& /*stack*/) override {
        if (input.menu.pause) held_ = !held_;
        if (input.menu.rewind_held || world_->result != Result::running) {
            go_to({});
        } else if (!held_) {
            rehearse(*world_, input.play);
            view_->observe(*world_);
        } else if (input.menu.left != input.menu.right) {
            go_to(Bookmark::beside(*world_, input.menu.right));
        }
        refresh();
    }

    void draw(const Frame& frame) const override { view_->draw(held_ ? frame.at(1) : frame, *world_, panel_.get()); }
    float readiness() const override { return view_->readiness(); }
    std::optional<std::string_view> music() const override { return soundtrack_->at(*world_); }
    bool takes_held_controls() const override { return true; }
    bool hushes() const override { return held_; }

    std::unique_ptr<Scene> successor(const Content& content) const override {
        if (!can_run(content, options_)) return nullptr;
        return std::make_unique<RehearsalScene>(options_, Bookmark::of(*world_), held_);
    }

private:
    const std::shared_ptr<const Definitions>& definitions() const { return services_->content.gameplay.definitions; }

    void go_to(Bookmark bookmark) {
        *world_ = rehearse_from(definitions(), options_, bookmark);
        view_->jump(*world_);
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
    Bookmark start_;
    bool held_;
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

std::unique_ptr<Scene> rehearsal_scene(const RunOptions& options, const Bookmark& start) {
    return std::make_unique<RehearsalScene>(options, start, false);
}

}  // namespace turncoat
