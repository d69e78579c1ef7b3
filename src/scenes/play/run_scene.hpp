// What a run looks and sounds like and how it is worked, whether its ticks are this machine's alone or shared online.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "scenes/play/play_overlay.hpp"
#include "scenes/play/touch_controls.hpp"
#include "scenes/scene_stack.hpp"
#include "session/run_config.hpp"
#include "session/run_session.hpp"
#include "ui/button_mash_guard.hpp"
#include "view/feedback/soundtrack.hpp"
#include "view/play_view.hpp"

namespace turncoat {

inline constexpr Countdown resume_countdown{.counts = 3, .ticks_per_count = 25};

/// Long enough to see the last explosion.
inline constexpr int ticks_before_results = 45;

/// The services of each scene that shows a run. There are two while the language or the screens are being changed, and
/// either may be the one to go, since the new scenes can fail to open. The session is kept on those that are left.
class RunViewers {
public:
    void add(const Services& services, RunSession& session);

    /// Returns whether it was the last.
    bool remove(const Services& services, RunSession& session);

private:
    std::vector<const Services*> services_;
};

class RunScene : public Scene {
public:
    const World* played_world() const override { return &world(); }
    float load_progress() const override { return view_->load_progress(); }
    bool can_load_assets() const override { return world().stage.over() || world().choice() != nullptr; }
    std::optional<std::string_view> music() const override { return soundtrack_->at(world()); }
    bool resumes_music() const override { return Soundtrack::resumes_at(world()); }
    bool ducks_music() const override { return world().offer.running(); }

    // Fire would answer the offer to continue, and on a grid the key that began the game would be a move.
    bool takes_held_controls() const override {
        return !world().offer.running() && world().choice() == nullptr && !world().mode().grid;
    }

protected:
    explicit RunScene(RunConfig config) : config_(std::move(config)) {}

    virtual RunSession& session() const = 0;
    virtual const World& world() const = 0;

    const Recording& recording() const { return session().recording(); }
    bool piloted() const { return !config_.pilot.empty(); }

    /// For `init`, once there is a session.
    void open_view(const Services& services, TexturePool::Scope& textures);

    /// With what the fingers do and the buttons that are clicked. See TouchControls for `under_way`.
    TickInput read_controls(const TickInput& given, bool can_rewind, Vec2 under_way = {});

    /// Works the open Choice for a tick, and returns the answer if there is one.
    std::optional<std::size_t> answer_to_choice(MenuInput menu, SceneStack& stack);

    void draw_run(const DrawContext& frame, const World& shown, float progress) const;

    /// Closes the run, and opens all that follows one.
    void show_results(SceneStack& stack) const;

    RunConfig config_;
    const Services* services_ = nullptr;
    std::unique_ptr<PlayView> view_;
    std::unique_ptr<PlayOverlay> overlay_;

private:
    std::unique_ptr<TouchControls> touch_;
    std::unique_ptr<Soundtrack> soundtrack_;
    ButtonMashGuard choice_guard_;  ///< Fire is also the key that confirms.
};

}  // namespace turncoat
