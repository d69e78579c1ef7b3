// Shows a run as it is played, and decides when it stands still: for a pause, a countdown, a story page or a rewind.
#include "pilot/pilot_set.hpp"
#include "platform/input/input_system.hpp"
#include "profile/options.hpp"
#include "scenes/play/device_input.hpp"
#include "scenes/play/hit_stop.hpp"
#include "scenes/play/play_overlay.hpp"
#include "scenes/play/story_triggers.hpp"
#include "scenes/play/touch_controls.hpp"
#include "scenes/practice/practice_results.hpp"
#include "scenes/practice/practice_scene.hpp"
#include "scenes/practice/practice_settings.hpp"
#include "scenes/scenes.hpp"
#include "session/run_session.hpp"
#include "view/feedback/soundtrack.hpp"
#include "view/play_view.hpp"

namespace turncoat {
namespace {

// Long enough to see the last explosion.
constexpr int ticks_before_results = 45;
// Long enough, after losing, to read that it can be undone and to find the key.
constexpr int ticks_of_reprieve = 3 * ticks_per_second;
constexpr Countdown take_over_countdown{.counts = 3, .ticks_per_count = 45};
// Whoever takes over the same moment again knows what is coming.
constexpr Countdown retry_countdown{.counts = 1, .ticks_per_count = 15};
constexpr Countdown resume_countdown{.counts = 3, .ticks_per_count = 25};

// It starts at the speed of play, to undo a slip exactly, and doubles now and then, to cross a stage in seconds.
int rewind_speed(int ticks_held) {
    constexpr int ticks_to_double = 90;
    return 1 << std::min(ticks_held / ticks_to_double, 3);
}

class PlayScene final : public Scene {
public:
    explicit PlayScene(Sortie sortie) : sortie_(std::move(sortie)) {
        if (sortie_.origin) countdown_ = sortie_.first_attempt ? take_over_countdown : retry_countdown;
    }

    void init(const Services& services, TexturePool::Scope& textures) override {
        services_ = &services;
        if (piloted()) crew_.emplace(sortie_.pilot, sortie_.options.players, sortie_.options.seed);
        InputSource& source = crew_ ? static_cast<InputSource&>(*crew_) : device_input_;
        keeper_ = std::make_unique<RunKeeper>(services, sortie_.start(services.content.gameplay), source);
        view_ = std::make_unique<PlayView>(services, textures, recording().gameplay(), world());
        signs_ = std::make_unique<PlaySigns>(services, textures);
        touch_ = std::make_unique<TouchControls>(services, textures);
        soundtrack_ = std::make_unique<Soundtrack>(services, world().run());
        view_->set_piloted(piloted());
        services.devices.set_players(piloted() ? 1 : sortie_.options.players);
        if (world().mode().practice_aids) begin_practice();
        // The stage's title card would still be up when the attack began.
        if (world().run().attack) view_->jump(world());
        show_signs();
    }

    void update(const TickInput& given, SceneStack& stack) override {
        const TickInput input = touch_->apply(given, world(), can_rewind());
        const MenuInput menu = signs_->screen().with_buttons(input.menu);
        if (menu.restart) {
            stack.reset(play_scene(sortie_.again()));
            return;
        }
        if (menu.pause && running()) {
            if (!world().mode().can_pause) stack.reset(title_scene(sortie_.options));
            interrupt(stack);
            return;
        }
        if (!opening_) hold_opening();
        if (std::exchange(paused_, false) && !piloted() && !world().offer.running()) countdown_ = resume_countdown;
        if (menu.rewind_held && !rewind_is_on() && !piloted() && running()) signs_->say_rewind_is_off();
        rewind_ticks_ = menu.rewind_held && can_rewind() ? rewind_ticks_ + 1 : 0;
        motion_ = Motion::still;
        if (rewind_ticks_ > 0) {
            rewind();
        } else if (countdown_.count() > 0) {
            ++countdown_.age;
        } else if (!tell_story(sortie_, services_->content, world(), stack)) {
            if (const std::optional<Input> hands = hit_stop_.pass(input.play)) play(*hands, stack);
        }
        if (debrief_ && debrief_->is_open()) follow(debrief_->update(menu), stack);
        view_->look_ahead(world());
        show_signs();
    }

    void interrupt(SceneStack& stack) override {
        if (!running() || !world().mode().can_pause) return;
        stack.push(pause_scene(sortie_));
        motion_ = Motion::still;
        paused_ = true;
        countdown_ = {};
        rewind_ticks_ = 0;
        signs_->withdraw();
        show_signs();
    }

    void draw(const Frame& frame) const override {
        Frame moment = frame;
        if (motion_ != Motion::forwards) moment.progress = motion_ == Motion::backwards ? 1 - frame.progress : 1;
        // Here, because the pause menu changes them while this scene gets no ticks.
        if (sortie_.aids) view_->set_aids(sortie_.aids->marks);
        view_->draw(moment, world(), &signs_->screen());
        touch_->draw(frame);
    }

    std::string_view name() const override { return in_tutorial() ? "tutorial" : "play"; }
    bool holds_run() const override { return running() && !piloted() && !debrief_ && !in_tutorial(); }
    float readiness() const override { return view_->readiness(); }
    bool in_lull() const override { return world().stage.over(); }
    std::optional<std::string_view> music() const override { return soundtrack_->at(world()); }
    bool hushes() const override { return world().offer.running() || (debrief_ && debrief_->is_open()); }

    // Fire would answer the offer to continue, and on a grid the key that began the game would be a move.
    bool takes_held_controls() const override { return !world().offer.running() && !world().mode().grid; }

    int speed() const override {
        if (!running()) return Scene::speed();
        return sortie_.aids ? sortie_.aids->speed : services_->options().game_speed;
    }

    void release() override {
        keeper_->file();
        services_->devices.set_players(1);
    }

    // A replay holds one gameplay, so the run is filed and its stage goes on as a rehearsal.
    std::unique_ptr<Scene> successor(const Content& content) const override {
        RunOptions stage = recording().header().options;
        stage.stage = static_cast<int>(world().stage.index()) + 1;
        stage.onwards = false;
        stage.attack.clear();
        if (!can_run(content, stage)) return title_scene(stage);
        return rehearsal_scene(stage, running() ? Bookmark::of(world()) : Bookmark{});
    }

private:
    enum class Motion : std::uint8_t { still, forwards, backwards };

    const Recording& recording() const { return keeper_->recording(); }
    const World& world() const { return keeper_->world(); }
    bool running() const { return keeper_->running(); }
    bool piloted() const { return !sortie_.pilot.empty(); }
    bool in_tutorial() const { return world().mode().teaches; }
    bool assisted() const {
        return sortie_.aids ? sortie_.aids->speed < Scene::speed() : services_->options().assists();
    }

    // A pilot remembers what it saw, and could not follow a World that ran backwards.
    bool rewind_is_on() const { return !piloted() && (debrief_ || services_->options().rewind); }
    bool can_rewind() const {
        return rewind_is_on() && !keeper_->filed() && (debrief_ || world().result != Result::cleared);
    }

    void begin_practice() {
        debrief_ = std::make_unique<Debrief>(*services_, signs_->screen(), world().run());
        if (!sortie_.aids)
            sortie_.aids = std::make_shared<PracticeAids>(PracticeAids{.speed = services_->options().game_speed});
    }

    // However far this attempt goes, the next finds its first leg's art already made.
    void hold_opening() {
        const auto& definitions = recording().gameplay().definitions;
        const World next = sortie_.origin ? world() : World(definitions, sortie_.again().options_in(*definitions));
        opening_ = view_->setting_for(next, next.stage.legs_behind());
    }

    void play(const Input& input, SceneStack& stack) {
        motion_ = Motion::forwards;
        const int deaths = world().tally.deaths;
        const bool offered = world().offer.running();
        device_input_.give(input);
        if (keeper_->step(assisted())) {
            hit_stop_.start(hit_stop(world().events()));
            if (debrief_ && world().tally.deaths > deaths) signs_->offer_retry();
            // A toggle that was left on would take the press that is meant for the continue.
            if (!offered && world().offer.running() && services_->options().toggle_fire)
                services_->devices.suppress_held();
        }
        view_->observe(world());
        if (!running()) wind_up(stack);
    }

    void wind_up(SceneStack& stack) {
        ++ticks_since_end_;
        signs_->withdraw();
        if (debrief_) {
            if (debrief_->is_open()) return;
            keeper_->save_progress();
            debrief_->open(recording());
            return;
        }
        if (can_rewind() && ticks_since_end_ < ticks_of_reprieve) return;
        const Filing& filing = keeper_->file();
        if (ticks_since_end_ < ticks_before_results) return;
        const bool graduated = in_tutorial() && world().result == Result::cleared;
        stack.push(graduated ? graduation_scene(sortie_) : results_scene(sortie_, recording(), filing));
        tell_ending(sortie_, services_->content, world(), stack);
    }

    void follow(std::string_view choice, SceneStack& stack) const {
        if (choice == "retry") stack.reset(play_scene(sortie_.again()));
        if (choice == "choose") stack.reset(back_to_practice(sortie_));
        if (choice == "leave") stack.reset(title_scene(sortie_.options));
    }

    void rewind() {
        keeper_->rewind(rewind_speed(rewind_ticks_));
        view_->jump(world());
        hit_stop_ = {};
        ticks_since_end_ = 0;
        signs_->withdraw();
        if (debrief_) debrief_->close();
        if (world().tick() > 0) motion_ = Motion::backwards;
    }

    void show_signs() const {
        const bool reprieved = !running() && can_rewind() && !debrief_;
        const float reprieve = 1 - static_cast<float>(ticks_since_end_) / ticks_of_reprieve;
        signs_->update({.tick = world().tick(),
                        .assisted = recording().header().assisted,
                        .rewind_is_on = rewind_is_on(),
                        .rewinding = rewind_ticks_ > 0,
                        .count = countdown_.count(),
                        .reprieve = reprieved ? std::optional(reprieve) : std::nullopt});
    }

    Sortie sortie_;
    const Services* services_ = nullptr;
    DeviceInput device_input_;
    std::optional<Crew> crew_;
    std::unique_ptr<RunKeeper> keeper_;
    std::unique_ptr<PlayView> view_;
    std::unique_ptr<Setting> opening_;
    std::unique_ptr<PlaySigns> signs_;
    std::unique_ptr<Debrief> debrief_;  ///< Only in Practice.
    std::unique_ptr<TouchControls> touch_;
    std::unique_ptr<Soundtrack> soundtrack_;
    HitStop hit_stop_;
    Motion motion_ = Motion::still;
    Countdown countdown_;
    bool paused_ = false;
    int rewind_ticks_ = 0;
    int ticks_since_end_ = 0;
};

}  // namespace

std::unique_ptr<Scene> play_scene(const Sortie& sortie) {
    return std::make_unique<PlayScene>(sortie);
}

}  // namespace turncoat
