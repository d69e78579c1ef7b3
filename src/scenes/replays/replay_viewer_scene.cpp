// Watching a replay.
#include "replay/recording.hpp"
#include "replay/verify.hpp"
#include "scenes/replays/playback.hpp"
#include "scenes/replays/replay_panel.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/scenes.hpp"
#include "view/feedback/soundtrack.hpp"
#include "view/play_view.hpp"

namespace turncoat {
namespace {

constexpr int seek_ticks = 5 * ticks_per_second;

// Any faster, and the sounds are only a din.
constexpr int fastest_heard = 2 * Playback::normal;

class ReplayViewerScene final : public Scene {
public:
    ReplayViewerScene(VerifiedReplay verified, std::string name)
        : replay_(std::move(verified.replay)), name_(std::move(name)), playback_(std::move(verified.timeline)) {}

    void init(const Services& services, TexturePool::Scope& textures) override {
        view_ = std::make_unique<PlayView>(services, textures, replay_.gameplay, world(), HudAudience::spectator);
        panel_ = std::make_unique<ReplayPanel>(services, textures, replay_.header, name_, playback_);
        soundtrack_ = std::make_unique<Soundtrack>(services, world().run());
    }

    void update(const TickInput& input, SceneStack& stack) override {
        if (const std::optional<float> share = panel_->scrubbed(input.menu.pointer)) {
            scrub(*share);
            return;
        }
        scrubbing_ = false;
        const std::optional<WidgetRef> to_mark = panel_->screen().find("next-mark");
        const bool marked = to_mark && to_mark->clicked(input.menu.pointer);
        if (marked) move(true, true);
        const MenuInput menu = marked ? MenuInput{} : panel_->screen().with_buttons(input.menu);
        if (menu.back) {
            stack.pop();
            return;
        }
        if (menu.extra && world().result == Result::running) {
            const RunConfig take_over{.options = replay_.header.options,
                                      .origin = std::make_shared<const Recording>(replay_, playback_.timeline())};
            leave_run(stack, [take_over](SceneStack& scenes) { scenes.reset(play_scene(take_over)); });
            return;
        }
        if (menu.confirm || menu.pause) pause_or_play();
        if (menu.up != menu.down) playback_.set_speed(menu.up ? playback_.speed() * 2 : playback_.speed() / 2);
        if (menu.left != menu.right) move(menu.right, input.play.seats[0].holds(Button::focus));
        if (menu.pointer.wheel != 0 && !menu.pointer.touch) move(menu.pointer.wheel > 0, false);

        view_->set_silent(playback_.speed() > fastest_heard);
        for (int due = playback_.take_due(); due > 0; --due) step();
        view_->look_ahead(world());
        panel_->follow(playback_);
    }

    void interrupt(SceneStack& /*stack*/) override { playback_.set_paused(true); }

    void draw(const DrawContext& frame) const override {
        view_->draw(frame.at(scrubbing_ ? 1 : playback_.progress(frame.progress)), world(), &panel_->screen());
    }

    float load_progress() const override { return view_->load_progress(); }
    std::string_view name() const override { return "watch"; }
    bool can_load_assets() const override { return world().stage.over(); }
    std::optional<std::string_view> music() const override { return soundtrack_->at(world()); }
    bool resumes_music() const override { return Soundtrack::resumes_at(world()); }
    bool ducks_music() const override { return playback_.paused(); }

private:
    const World& world() const { return playback_.world(); }

    void pause_or_play() {
        const bool ended = playback_.timeline().at_end();
        if (ended) seek(0);
        playback_.set_paused(!ended && !playback_.paused());
    }

    void move(bool forwards, bool by_marks) {
        if (by_marks) {
            seek(forwards ? playback_.next_mark() : playback_.previous_mark());
        } else if (!playback_.paused()) {
            seek(world().tick() + (forwards ? seek_ticks : -seek_ticks));
        } else if (forwards) {
            step();
        } else {
            seek(world().tick() - 1);
        }
    }

    // It stands still for as long as the timeline is held.
    void scrub(float share) {
        const std::int64_t tick = std::llround(share * static_cast<float>(playback_.timeline().length()));
        if (tick != world().tick()) seek(tick);
        scrubbing_ = true;
        panel_->follow(playback_);
    }

    void step() {
        playback_.step();
        view_->observe(world());
    }

    void seek(std::int64_t tick) {
        playback_.seek(tick);
        view_->jump(world());
    }

    Replay replay_;
    std::string name_;
    Playback playback_;
    std::unique_ptr<PlayView> view_;
    std::unique_ptr<ReplayPanel> panel_;
    std::unique_ptr<Soundtrack> soundtrack_;
    bool scrubbing_ = false;
};

}  // namespace

std::unique_ptr<Scene> replay_viewer_scene(VerifiedReplay replay, std::string name) {
    return std::make_unique<ReplayViewerScene>(std::move(replay), std::move(name));
}

}  // namespace turncoat
