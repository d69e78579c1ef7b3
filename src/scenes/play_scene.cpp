// A run: gives the World its input each tick, records it, and shows what comes of it.
#include "pilot/pilot.hpp"
#include "platform/devices.hpp"
#include "profile/daily.hpp"
#include "scenes/field/play_view.hpp"
#include "scenes/hit_stop.hpp"
#include "scenes/player_files.hpp"
#include "scenes/records.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/scenes.hpp"
#include "scenes/soundtrack.hpp"

namespace turncoat {
namespace {

// Long enough to see the last explosion.
constexpr int ticks_before_results = 45;
// Long enough, after losing, to read that it can be undone and to find the key.
constexpr int ticks_of_reprieve = 3 * ticks_per_second;
constexpr int ticks_of_hint = 3 * ticks_per_second;
constexpr int ticks_per_count = 45;

// It starts at the speed of play, to undo a slip exactly, and doubles now and then, to cross a stage in seconds.
int rewind_speed(int ticks_held) {
    constexpr int ticks_to_double = 90;
    return 1 << std::min(ticks_held / ticks_to_double, 3);
}

Recording start(const Sortie& sortie, const Content& content) {
    if (sortie.origin) return {*sortie.origin, sortie.origin_tick};
    return {content.gameplay, sortie.options, sortie.pilot};
}

class PlayScene final : public Scene {
public:
    explicit PlayScene(Sortie sortie)
        : sortie_(std::move(sortie)), countdown_(sortie_.origin ? 3 * ticks_per_count : 0) {}

    void init(const Services& services, TexturePool::Scope& textures) override {
        services_ = &services;
        recording_ = std::make_unique<Recording>(start(sortie_, services.content));
        view_ = std::make_unique<PlayView>(services, textures, recording_->gameplay(), world());
        signs_ = std::make_unique<Screen>(services.content.screen("play"), textures, services.audio);
        soundtrack_ = std::make_unique<Soundtrack>(services, world().run());
        if (!sortie_.pilot.empty()) pilot_ = make_pilot(sortie_.pilot, 0, sortie_.options.seed);
        show_signs();
    }

    void update(const TickInput& input, SceneStack& stack) override {
        if (input.menu.pause && running()) {
            // Nothing in Classic moves unless you do, so there the key leaves.
            if (world().mode().classic()) stack.reset(title_scene(sortie_.options));
            interrupt(stack);
            return;
        }
        const bool asked = input.menu.rewind_held;
        hint_ticks_ = asked && !rewind_is_on() && !pilot_ ? ticks_of_hint : std::max(0, hint_ticks_ - 1);
        rewind_ticks_ = asked && can_rewind() ? rewind_ticks_ + 1 : 0;
        motion_ = Motion::still;
        if (rewind_ticks_ > 0) {
            rewind();
        } else if (countdown_ > 0) {
            --countdown_;
        } else if (std::unique_ptr<Scene> story = story_due()) {
            stack.push(std::move(story));
        } else if (const std::optional<Input> hands = hit_stop_.pass(input.play)) {
            play(*hands, stack);
        }
        view_->look_ahead(world());
        show_signs();
    }

    void interrupt(SceneStack& stack) override {
        if (!running() || world().mode().classic()) return;
        stack.push(pause_scene(sortie_));
        motion_ = Motion::still;
        rewind_ticks_ = hint_ticks_ = 0;
        show_signs();
    }

    void draw(const Frame& frame) const override {
        Frame moment = frame;
        if (motion_ != Motion::forwards) moment.progress = motion_ == Motion::backwards ? 1 - frame.progress : 1;
        view_->draw(moment, world(), signs_.get());
    }

    float readiness() const override { return view_->readiness(); }
    bool in_lull() const override { return world().stage.over(); }
    std::optional<std::string> music() const override { return soundtrack_->at(world()); }
    bool hushes() const override { return world().offer.running(); }

    void release() override { file(); }

    // A replay holds one gameplay, so the run is filed and its stage goes on as a rehearsal.
    std::unique_ptr<Scene> successor(const Content& content) const override {
        RunOptions stage = recording_->header().options;
        stage.stage = static_cast<int>(world().stage.index()) + 1;
        stage.onwards = false;
        stage.attack.clear();
        if (!can_run(content, stage)) return title_scene(stage);
        return rehearsal_scene(stage, running() ? Bookmark::of(world()) : Bookmark{});
    }

private:
    enum class Motion : std::uint8_t { still, forwards, backwards };

    const World& world() const { return recording_->world(); }
    bool running() const { return world().result == Result::running; }
    bool rewind_is_on() const { return services_->player != nullptr && services_->player->settings.options().rewind; }

    // A pilot remembers what it saw, and could not follow a World that ran backwards.
    bool can_rewind() const { return rewind_is_on() && !pilot_ && !filing_ && world().result != Result::cleared; }

    void play(const Input& input, SceneStack& stack) {
        motion_ = Motion::forwards;
        if (running()) {
            // Not before the first tick, so that backing out of a take-over leaves no replay behind.
            if (!recorder_ && services_->player) recorder_.emplace(services_->player->replays, *recording_);
            recording_->play(pilot_ ? Input{{pilot_->fly(world())}} : input);
            if (recorder_) recorder_->follow(*recording_);
            hit_stop_.start(hit_stop(world().events()));
        }
        view_->observe(world());
        if (running()) return;

        ++ticks_since_end_;
        if (can_rewind() && ticks_since_end_ < ticks_of_reprieve) return;
        const Filing& filing = file();
        if (ticks_since_end_ < ticks_before_results) return;
        stack.push(results_scene(sortie_, *recording_, filing));
        if (sortie_.untold && world().result == Result::cleared) tell_ending(stack);
    }

    std::unique_ptr<Scene> story_due() {
        const int leg = world().stage.legs_behind();
        if (!sortie_.untold || leg < *sortie_.untold || world().mode().order != Order::stages) return nullptr;
        sortie_.untold = leg + 1;
        return story_scene(services_->content, world(), Chapter::before_stage);
    }

    // What is pushed last is seen first.
    void tell_ending(SceneStack& stack) const {
        std::unique_ptr<Scene> ending = story_scene(services_->content, world(), Chapter::ending);
        if (!ending) return;
        if (auto credits = story_scene(services_->content, world(), Chapter::credits)) stack.push(std::move(credits));
        stack.push(std::move(ending));
    }

    void rewind() {
        recording_->rewind(rewind_speed(rewind_ticks_));
        view_->jump(world());
        hit_stop_ = {};
        ticks_since_end_ = 0;
        if (world().tick() > 0) motion_ = Motion::backwards;
    }

    const Filing& file() {
        if (filing_) return *filing_;
        return filing_.emplace(recorder_ ? file_run(*services_, *recorder_, *recording_, eligible()) : Filing{});
    }

    bool eligible() const {
        // A day's run can be flown on any other day, but not for the records.
        if (world().mode().name == daily_mode && world().run().seed != seed_of_the_day_) return false;
        return recording_->header().pilot.empty() && world().run().whole() &&
               is_installed(recording_->header(), services_->content);
    }

    std::string_view sign() const {
        if (rewind_ticks_ > 0) return "rewinding";
        if (hint_ticks_ > 0 && !filing_) return "rewind-off";
        if (countdown_ > 0) return "countdown";
        return !running() && can_rewind() ? "reprieve" : "";
    }

    void show_signs() const {
        Screen& signs = *signs_;
        const std::string key = services_->devices.label(Action::rewind);
        signs["assisted"].show(recording_->header().assisted);
        signs["rewind-control"].show(rewind_is_on() && !pilot_);
        signs["rewind-control"]["rewind-key"].fill(key);
        signs["signs"].show_only(sign());
        signs["rewind-time"].fill(services_->content.strings.duration(world().tick()));
        signs["count"].change(std::to_string((countdown_ + ticks_per_count - 1) / ticks_per_count));
        signs["reprieve"]["rewind-key"].fill(key);
        signs["reprieve-left"].stretch(1 - static_cast<float>(ticks_since_end_) / ticks_of_reprieve);
        signs.update();
    }

    Sortie sortie_;
    const Services* services_ = nullptr;
    std::unique_ptr<Recording> recording_;
    std::optional<Recorder> recorder_;
    std::unique_ptr<PlayView> view_;
    std::unique_ptr<Screen> signs_;
    std::unique_ptr<Soundtrack> soundtrack_;
    std::unique_ptr<Pilot> pilot_;
    HitStop hit_stop_;
    std::uint64_t seed_of_the_day_ = daily_seed();
    std::optional<Filing> filing_;
    Motion motion_ = Motion::still;
    int countdown_;
    int rewind_ticks_ = 0;
    int hint_ticks_ = 0;
    int ticks_since_end_ = 0;
};

}  // namespace

Sortie Sortie::again() const {
    Sortie next = *this;
    if (!fixed_seed) next.options.seed = options.mode == daily_mode ? daily_seed() : options.seed + 1;
    return next;
}

std::unique_ptr<Scene> play_scene(const Sortie& sortie) {
    return std::make_unique<PlayScene>(sortie);
}

}  // namespace turncoat
