// What the title shows when it is left alone: the expert pilot at work. Nothing of it is kept.
#include "pilot/pilot.hpp"
#include "platform/input/input_system.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/scenes.hpp"
#include "ui/display_names.hpp"
#include "view/play_view.hpp"

namespace turncoat {
namespace {

// Long enough to meet the first stage's midboss.
constexpr int demo_ticks = 75 * ticks_per_second;

// Seeds that follow each other go through every difficulty of one stage, and then on to the next stage.
RunOptions options_for(std::uint64_t seed, const Definitions& definitions) {
    RunOptions options{.seed = seed};
    const std::size_t difficulties = definitions.difficulties.size();
    const std::size_t stages = Run(definitions, options).mode->open_stages();
    options.difficulty = definitions.difficulties[seed % difficulties].name;
    options.stage = static_cast<int>(seed / difficulties % stages) + 1;
    return options;
}

std::string_view way_out(InputSystem::Kind device) {
    if (device == InputSystem::Kind::touch) return "tap";
    return device == InputSystem::Kind::mouse ? "click" : "any-key";
}

class DemoScene final : public Scene {
public:
    explicit DemoScene(std::uint64_t seed) : seed_(seed), pilot_(make_pilot("expert", 0, seed)) {}

    void init(const Services& services, TexturePool::Scope& textures) override {
        const LoadedGameplay& gameplay = services.content.gameplay;
        world_ = std::make_unique<World>(gameplay.definitions, options_for(seed_, *gameplay.definitions));
        view_ = std::make_unique<PlayView>(services, textures, gameplay, *world_, HudAudience::spectator);
        // Nobody asked for it, and the window may be behind another.
        view_->set_silent(true);
        overlay_ = std::make_unique<Screen>(services.content.screen("demo"), textures, services.audio);
        (*overlay_)["run"].fill(title_of(services.content, world_->run()));
        (*overlay_)["way-out"].show_only(way_out(services.devices.in_use()));
    }

    void update(const TickInput& input, SceneStack& stack) override {
        if (overlay_->with_buttons(input.menu).any || world_->tick() >= demo_ticks ||
            world_->result != Result::running) {
            stack.pop();
            return;
        }
        world_->step({{pilot_->fly(*world_)}});
        view_->observe(*world_);
        overlay_->update();
    }

    void draw(const DrawContext& frame) const override { view_->draw(frame, *world_, overlay_.get()); }
    float load_progress() const override { return view_->load_progress(); }
    std::string_view name() const override { return "demo"; }

private:
    std::uint64_t seed_;
    std::unique_ptr<Pilot> pilot_;
    std::unique_ptr<World> world_;
    std::unique_ptr<PlayView> view_;
    std::unique_ptr<Screen> overlay_;
};

}  // namespace

std::unique_ptr<Scene> demo_scene(std::uint64_t seed) {
    return std::make_unique<DemoScene>(seed);
}

}  // namespace turncoat
