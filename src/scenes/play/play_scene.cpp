// Shows a run as it is played, and decides when it stands still: for a pause, a countdown, a story page or a rewind.
#include "pilot/pilot_set.hpp"
#include "platform/input/input_system.hpp"
#include "profile/options.hpp"
#include "scenes/play/device_input.hpp"
#include "scenes/play/hit_stop.hpp"
#include "scenes/play/run_scene.hpp"
#include "scenes/practice/practice_results.hpp"
#include "scenes/practice/practice_settings.hpp"
#include "scenes/scenes.hpp"

namespace turncoat {
namespace {

// Long enough, after losing, to read that it can be undone and to find the key.
constexpr int ticks_of_reprieve = 3 * ticks_per_second;
constexpr Countdown take_over_countdown{.counts = 3, .ticks_per_count = 45};
// Whoever takes over the same moment again knows what is coming.
constexpr Countdown retry_countdown{.counts = 1, .ticks_per_count = 15};

// It starts at the speed of play, to undo a slip exactly, and doubles now and then, to cross a stage in seconds.
int rewind_speed(int ticks_held) {
    constexpr int ticks_to_double = 90;
    return 1 << std::min(ticks_held / ticks_to_double, 3);
}

/// What outlasts the scene when the language or the screens are changed in the middle of a run.
struct LiveRun {
    DeviceInput device_input;
    std::optional<PilotSet> pilots;
    std::unique_ptr<RunSession> session;
    RunViewers viewers;
    bool paused = false;
};

class PlayScene final : public RunScene {
public:
    explicit PlayScene(RunConfig config) : RunScene(std::move(config)) {
        if (config_.origin && !config_.origin->world().choice())
            countdown_ = config_.first_attempt ? take_over_countdown : retry_countdown;
    }

    PlayScene(RunConfig config, std::shared_ptr<LiveRun> run) : RunScene(std::move(config)), run_(std::move(run)) {}

    void init(const Services& services, TexturePool::Scope& textures) override {
        if (!run_->session) begin_run(services);
        open_view(services, textures);
        if (world().mode().practice_aids) begin_practice();
        // The stage's title card would still be up when the attack began.
        if (world().run().attack) view_->jump(world());
        show_signs();
        run_->viewers.add(services, session());
    }

    void update(const TickInput& given, SceneStack& stack) override {
        const bool choosing = world().choice() != nullptr;
        auto [hands, menu] = read_controls(given, can_rewind());
        menu.rewind_held = overlay_->rewind_pressed(menu.pointer) || menu.rewind_held;
        // An Expedition is too long to be thrown away by one key.
        if (menu.restart && !world().expedition()) {
            stack.reset(play_scene(config_.again()));
            return;
        }
        if (menu.pause && running()) {
            if (!world().mode().can_pause) stack.reset(title_scene(config_.options));
            interrupt(stack);
            return;
        }
        if (!opening_) hold_opening();
        if (std::exchange(run_->paused, false) && !piloted() && !world().offer.running() && !choosing)
            countdown_ = resume_countdown;
        if (menu.rewind_held && !rewind_is_on() && !piloted() && running()) overlay_->say_rewind_is_off();
        rewind_ticks_ = menu.rewind_held && can_rewind() ? rewind_ticks_ + 1 : 0;
        motion_ = Motion::still;
        if (rewind_ticks_ > 0) {
            rewind();
        } else if (countdown_.count() > 0) {
            ++countdown_.age;
        } else if (choosing && !piloted()) {
            choose(menu, stack);
        } else if (!show_story(config_, services_->content, world(), stack)) {
            if (const std::optional<Input> passed = hit_stop_.pass(hands)) play(*passed, stack);
        }
        if (practice_results_ && practice_results_->is_open()) follow(practice_results_->update(menu), stack);
        view_->look_ahead(world());
        show_signs();
    }

    void interrupt(SceneStack& stack) override {
        if (!running() || !world().mode().can_pause) return;
        std::function<void()> skip_lesson;
        if (!piloted() && world().stage.tutorial().teaching()) {
            skip_lesson = [run = run_.get()] {
                run->device_input.skip_lesson();
                run->paused = false;  // Its ships go with it, so there is nothing to count down for.
            };
        }
        stack.push(pause_scene(config_, skip_lesson, world().expedition() ? &world() : nullptr));
        motion_ = Motion::still;
        run_->paused = true;
        countdown_ = {};
        rewind_ticks_ = 0;
        overlay_->withdraw();
        show_signs();
    }

    void draw(const DrawContext& frame) const override {
        const float still_or_back = motion_ == Motion::backwards ? 1 - frame.progress : 1;
        // Here, because the pause menu changes them while this scene gets no ticks.
        if (config_.aids) view_->set_aids(config_.aids->marks);
        draw_run(frame, world(), motion_ == Motion::forwards ? frame.progress : still_or_back);
    }

    std::string_view name() const override { return in_tutorial() ? "tutorial" : "play"; }
    bool holds_run() const override {
        return running() && !piloted() && !practice_results_ && !in_tutorial() && !run_->session->resumable();
    }
    bool ducks_music() const override {
        return RunScene::ducks_music() || (practice_results_ && practice_results_->is_open());
    }

    int speed() const override {
        if (!running()) return Scene::speed();
        return config_.aids ? config_.aids->speed : services_->options().game_speed;
    }

    void release() override {
        if (!run_->viewers.remove(*services_, session())) return;
        run_->session->file();
        services_->devices.set_players(1);
    }

    std::unique_ptr<Scene> after_reload(const Content& content) const override {
        if (content.is_same_game(services_->content)) return std::make_unique<PlayScene>(config_, run_);
        // A replay holds one gameplay, so the run is saved and its stage goes on as a preview.
        RunOptions stage = recording().header().options;
        stage.stage = static_cast<int>(world().stage.index()) + 1;
        stage.onwards = false;
        stage.attack.clear();
        if (!can_run(content, stage)) return title_scene(stage);
        return stage_preview_scene(stage, running() ? StagePosition::of(world()) : StagePosition{}, config_.pilot,
                                   config_.strategy);
    }

private:
    enum class Motion : std::uint8_t { still, forwards, backwards };

    RunSession& session() const override { return *run_->session; }
    const World& world() const override { return run_->session->world(); }
    bool running() const { return run_->session->running(); }
    bool in_tutorial() const { return world().mode().teaches; }
    bool assisted() const {
        return config_.aids ? config_.aids->speed < Scene::speed() : services_->options().assists();
    }

    // A pilot remembers what it saw, and could not follow a World that ran backwards.
    bool rewind_is_on() const { return !piloted() && (practice_results_ || services_->options().rewind); }
    bool can_rewind() const {
        return rewind_is_on() && !run_->session->finished() && (practice_results_ || world().result != Result::cleared);
    }

    void begin_run(const Services& services) {
        InputSource* source = &run_->device_input;
        if (piloted()) {
            source =
                &run_->pilots.emplace(config_.pilot, config_.options.players, config_.options.seed, config_.strategy);
        }
        run_->session = std::make_unique<RunSession>(services, config_.start(services.content.gameplay), *source);
    }

    void begin_practice() {
        practice_results_ = std::make_unique<PracticeResults>(*services_, overlay_->screen(), world().run());
        if (!config_.aids)
            config_.aids =
                std::make_shared<PracticeSettings>(PracticeSettings{.speed = services_->options().game_speed});
    }

    // However far this attempt goes, the next finds its first segment's art already made.
    void hold_opening() {
        const auto& definitions = recording().gameplay().definitions;
        const World next = config_.origin || world().expedition()
                               ? world()
                               : World(definitions, config_.again().options_in(*definitions));
        opening_ = view_->assets_for(next);
    }

    // The World is given no ticks while it waits for an answer, so thinking adds nothing to a run's time.
    void choose(const MenuInput& menu, SceneStack& stack) {
        const std::optional<std::size_t> answer = answer_to_choice(menu, stack);
        if (answer || !world().choice()->listening()) {
            play(answer ? Input{{PlayerInput::choosing(*answer)}} : Input{}, stack);
        } else {
            view_->observe(world());
        }
    }

    // An online run that is resumed or taken over is flown on alone.
    Input seated(const Input& devices) const {
        const std::optional<PlayerIndex> seat = recording().header().online_seat;
        if (!seat) return devices;
        Input input;
        input.seats[*seat] = devices.seats[0];
        input.seats[partner_of(*seat)] = PlayerInput::of_empty_seat();
        return input;
    }

    void play(const Input& input, SceneStack& stack) {
        motion_ = Motion::forwards;
        const int deaths = world().stats.deaths;
        const bool offered = world().offer.running();
        run_->device_input.give(seated(input));
        if (run_->session->step(assisted())) {
            hit_stop_.start(hit_stop(world().events()));
            if (practice_results_ && world().stats.deaths > deaths) overlay_->offer_retry();
            // A toggle that was left on would take the press that is meant for the continue.
            if (!offered && world().offer.running() && services_->options().toggle_fire)
                services_->devices.suppress_held();
        }
        view_->observe(world());
        if (!running()) finish_run(stack);
    }

    void finish_run(SceneStack& stack) {
        ++ticks_since_end_;
        overlay_->withdraw();
        if (practice_results_) {
            if (practice_results_->is_open()) return;
            run_->session->save_progress();
            practice_results_->open(recording());
            return;
        }
        if (can_rewind() && ticks_since_end_ < ticks_of_reprieve) return;
        session().file();
        if (ticks_since_end_ >= ticks_before_results) show_results(stack);
    }

    void follow(std::string_view choice, SceneStack& stack) const {
        if (choice == "retry") stack.reset(play_scene(config_.again()));
        if (choice == "choose") stack.reset(back_to_practice(config_));
        if (choice == "leave") stack.reset(title_scene(config_.options));
    }

    void rewind() {
        run_->session->rewind(rewind_speed(rewind_ticks_));
        view_->jump(world());
        hit_stop_ = {};
        ticks_since_end_ = 0;
        overlay_->withdraw();
        if (practice_results_) practice_results_->close();
        if (world().tick() > 0) motion_ = Motion::backwards;
    }

    void show_signs() const {
        const bool reprieved = !running() && can_rewind() && !practice_results_;
        const float reprieve = 1 - static_cast<float>(ticks_since_end_) / ticks_of_reprieve;
        overlay_->update({.tick = world().tick(),
                          .assisted = recording().header().assisted,
                          .rewind_is_on = rewind_is_on(),
                          .rewinding = rewind_ticks_ > 0,
                          .count = countdown_.count(),
                          .reprieve = reprieved ? std::optional(reprieve) : std::nullopt});
    }

    std::shared_ptr<LiveRun> run_ = std::make_shared<LiveRun>();
    std::unique_ptr<StageAssets> opening_;
    std::unique_ptr<PracticeResults> practice_results_;  ///< Only in Practice.
    HitStop hit_stop_;
    Motion motion_ = Motion::still;
    Countdown countdown_;
    int rewind_ticks_ = 0;
    int ticks_since_end_ = 0;
};

}  // namespace

std::unique_ptr<Scene> play_scene(const RunConfig& config) {
    if (config.meeting) return lobby_scene(config.meeting);
    return std::make_unique<PlayScene>(config);
}

}  // namespace turncoat
