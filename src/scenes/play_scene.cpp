// A run: gives the World its input each tick, and shows what comes of it.
#include "pilot/pilot.hpp"
#include "scenes/field/play_view.hpp"
#include "scenes/records.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/scenes.hpp"

namespace turncoat {
namespace {

// Long enough to see the last explosion.
constexpr int ticks_before_results = 45;

class PlayScene final : public Scene {
public:
    explicit PlayScene(Sortie sortie) : sortie_(std::move(sortie)) {}

    void init(const Services& services, TexturePool::Scope& textures) override {
        services_ = &services;
        world_ = std::make_unique<World>(services.content.gameplay.definitions, sortie_.options);
        view_ = std::make_unique<PlayView>(services, textures, *world_);
        if (!sortie_.pilot.empty()) pilot_ = make_pilot(sortie_.pilot, 0, sortie_.options.seed);
    }

    void update(const TickInput& input, SceneStack& stack) override {
        if (input.menu.pause && running()) {
            // Nothing in Classic moves unless you do, so there the key leaves.
            if (world_->mode().classic()) stack.reset(title_scene(sortie_.options));
            interrupt(stack);
            return;
        }
        world_->step(pilot_ ? Input{{pilot_->fly(*world_)}} : input.play);
        view_->observe(*world_);
        if (running()) return;

        // At once, so that closing the window in the next moment loses nothing.
        if (ticks_since_end_ == 0 && counts_for_records()) place_ = record(*services_, *world_);
        if (++ticks_since_end_ == ticks_before_results) stack.push(results_scene(sortie_, *world_, place_));
    }

    void interrupt(SceneStack& stack) override {
        if (running() && !world_->mode().classic()) stack.push(pause_scene(sortie_));
    }

    void draw(const Frame& frame) const override { view_->draw(frame, *world_); }

private:
    bool running() const { return world_->result == Result::running; }
    bool counts_for_records() const { return !pilot_ && world_->run().whole(); }

    Sortie sortie_;
    const Services* services_ = nullptr;
    std::unique_ptr<World> world_;
    std::unique_ptr<PlayView> view_;
    std::unique_ptr<Pilot> pilot_;
    int ticks_since_end_ = 0;
    std::optional<int> place_;
};

}  // namespace

Sortie Sortie::again() const {
    Sortie next = *this;
    if (!fixed_seed) ++next.options.seed;
    return next;
}

std::unique_ptr<Scene> play_scene(const Sortie& sortie) {
    return std::make_unique<PlayScene>(sortie);
}

}  // namespace turncoat
