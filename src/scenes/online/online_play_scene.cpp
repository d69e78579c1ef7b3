// Shows an online run, and holds it still while either player pauses, reads, loads or is out of reach.
#include "pilot/pilot.hpp"
#include "platform/input/input_system.hpp"
#include "scenes/online/meeting.hpp"
#include "scenes/play/device_input.hpp"
#include "scenes/play/run_scene.hpp"
#include "scenes/scenes.hpp"
#include "ui/text_layout.hpp"

namespace turncoat {
namespace {

using net::Activity;

// A shorter wait is a hiccup, and a sign would only flicker.
constexpr int ticks_before_a_sign = 20;
// After a wait this long, hands have left the controls.
constexpr int ticks_to_need_a_countdown = ticks_per_second;

RunConfig config_of(const std::shared_ptr<Meeting>& meeting) {
    const net::Proposal& proposal = *meeting->match->proposal();
    return {.options = proposal.options,
            .pilot = meeting->pilot,
            .untold = proposal.story ? std::optional(0) : std::nullopt,
            .meeting = meeting};
}

/// What outlasts the scene when the language or the screens are changed.
struct SharedRun {
    SharedRun(const Services& services, const RunConfig& config)
        : meeting(config.meeting),
          online(services, *meeting->match->proposal(), meeting->match->begin_run(), config.pilot,
                 meeting->match->partner().piloted) {
        const PlayerIndex seat = meeting->match->seat();
        if (!config.pilot.empty())
            pilot = make_pilot(config.pilot, seat, config.options.seed + seat, meeting->strategy);
        ++meeting->runs;
    }

    std::shared_ptr<Meeting> meeting;
    OnlineRun online;
    std::unique_ptr<Pilot> pilot;
    RunViewers viewers;
    bool desync_saved = false;
};

class OnlinePlayScene final : public RunScene {
public:
    explicit OnlinePlayScene(RunConfig config, std::shared_ptr<SharedRun> run = {})
        : RunScene(std::move(config)), run_(std::move(run)), covered_by_(run_ ? Activity::paused : Activity::loading) {}

    void init(const Services& services, TexturePool::Scope& textures) override {
        if (!run_) run_ = std::make_shared<SharedRun>(services, config_);
        open_view(services, textures);
        partner_ = std::make_unique<Screen>(services.content.screen("partner"), textures, services.audio);
        show_signs();
        run_->viewers.add(services, session());
    }

    // In a tick that gets no `update`, this is all that the partner hears.
    void attend() override {
        match().receive();
        rejoining_ = rejoining_ || online().catching_up();
        online().update();
        if (!std::exchange(updated_, false)) {
            exchange().set_activity(covered_by_);
            match().send();
        }
        if (exchange().activity() == Activity::desynced && !std::exchange(run_->desync_saved, true) &&
            services_->player != nullptr)
            services_->player->save_replay(recording().replay(), "desync");
        if (config_.meeting->tally) *config_.meeting->tally = online().tally();
    }

    void update(const TickInput& given, SceneStack& stack) override {
        const bool rejoining = online().catching_up() && !online().over();
        updated_ = true;
        moved_ = false;
        countdown_due_ = countdown_due_ || covered_by_ == Activity::paused;
        covered_by_ = Activity::loading;
        exchange().set_activity(rejoining ? Activity::loading : Activity::flying);
        if (std::exchange(rejoining_, rejoining) && !rejoining) rejoin();

        const TickInput input = read_controls(given, false, online().steering_under_way());
        if (must_part()) {
            part(stack);
        } else if (online().over()) {
            finish_run(stack);
        } else if (input.menu.pause) {
            interrupt(stack);
        } else if (rejoining) {
            ++ticks_still_;
        } else {
            fly(input, stack);
        }
        match().send();
        const std::span<const Event> news = online().present();
        if (!rejoining) view_->observe(world(), news);
        if (!rejoining) view_->look_ahead(world());
        show_signs();
    }

    void interrupt(SceneStack& stack) override {
        if (online().over()) return;
        stack.push(pause_scene(config_, {}, world().expedition() ? &session().world() : nullptr));
        covered_by_ = Activity::paused;
        countdown_ = {};
        moved_ = false;
        show_signs();
    }

    void draw(const DrawContext& frame) const override {
        // The view has the art of the run's start until the run has been caught up with.
        if (!rejoining_)
            draw_run(frame, covered_by_ == Activity::loading ? online().shown() : world(), moved_ ? frame.progress : 1);
        partner_->draw(frame);
    }

    std::string_view name() const override { return "play"; }
    bool is_online() const override { return true; }
    bool holds_run() const override { return !online().over() && !piloted(); }
    int speed() const override { return exchange().speed(); }

    void release() override {
        if (!run_->viewers.remove(*services_, session())) return;
        session().file();
        match().end_run();
        services_->devices.set_players(1);
    }

    std::unique_ptr<Scene> after_reload(const Content& content) const override {
        return content.is_same_game(services_->content) ? std::make_unique<OnlinePlayScene>(config_, run_) : nullptr;
    }

private:
    net::Match& match() const { return *config_.meeting->match; }
    OnlineRun& online() const { return run_->online; }
    net::InputExchange& exchange() const { return online().exchange(); }
    RunSession& session() const override { return online().session(); }
    const World& world() const override { return online().world(); }
    bool alone() const { return exchange().activity() == Activity::alone; }

    void rejoin() {
        view_->jump(world());
        if (config_.untold) config_.untold = world().stage.segments_done() + 1;
        countdown_due_ = true;
    }

    // A partner who has finished the run has left it too, and their last inputs may still be on the way.
    bool must_part() const {
        const net::Fault fault = match().fault();
        return fault == net::Fault::desync ||
               (fault != net::Fault::none && !online().over() && ticks_still_ > ticks_before_a_sign);
    }

    void part(SceneStack& stack) {
        stack.push(parted_scene(config_.meeting,
                                [run = run_.get()] { run->online.exchange().set_activity(Activity::alone); }));
        covered_by_ = Activity::paused;
        ticks_still_ = 0;
    }

    void fly(const TickInput& input, SceneStack& stack) {
        ++ticks_still_;
        if (show_story(config_, services_->content, world(), stack)) {
            covered_by_ = Activity::reading;
        } else if (world().choice() && !piloted()) {
            choose(input.menu, stack);
        } else if (!counts_down() && online().tick_is_due()) {
            hands_.give(input.play);
            advance(run_->pilot ? run_->pilot->fly(online().foreseen())
                                : hands_.next(world()).value_or(Input{}).seats[0]);
        }
    }

    // The World is given no ticks while it waits for an answer, which either player may give.
    void choose(const MenuInput& menu, SceneStack& stack) {
        countdown_due_ = false;
        if (menu.extra) covered_by_ = Activity::reading;
        const std::optional<std::size_t> answer = answer_to_choice(menu, stack);
        const Choice& choice = *world().choice();
        if (answer) answer_ = answer;
        if (!choice.listening() || online().answer_is_coming()) answer_.reset();
        // A partner may have gone past the tick at which it began to listen.
        const bool thinking = choice.listening() && !answer_ && !online().answer_is_coming() &&
                              (alone() || world().tick() >= exchange().partner().tick);
        if (!thinking && online().tick_is_due()) advance(answer_ ? PlayerInput::choosing(*answer_) : PlayerInput{});
    }

    /// It starts once both are back at the controls, so each side counts for itself.
    bool counts_down() {
        const bool both_there = alone() || (exchange().partner().activity == Activity::flying &&
                                            match().connection().silence().value_or(net::Time::max()) < net::Time(500));
        const bool was_paused = exchange().partner().activity == Activity::paused && !alone();
        if (!both_there && (was_paused || ticks_still_ > ticks_to_need_a_countdown)) {
            countdown_due_ = true;
            countdown_ = {};
        }
        if (both_there && std::exchange(countdown_due_, false) && !world().offer.running())
            countdown_ = resume_countdown;
        if (countdown_.count() == 0) return countdown_due_ && world().tick() >= exchange().partner().tick;
        ++countdown_.age;
        ticks_still_ = 0;
        return true;
    }

    void advance(PlayerInput hands) {
        online().advance(hands, net::input_delay(match().connection().ping()));
        moved_ = true;
        ticks_still_ = 0;
    }

    void finish_run(SceneStack& stack) {
        session().file();
        if (++ticks_since_end_ < ticks_before_results) return;
        // By now the last hashes have been compared.
        exchange().set_activity(Activity::gone);
        show_results(stack);
    }

    std::string_view sign() const {
        if (alone() || online().over() || covered_by_ != Activity::loading) return "";
        const Activity theirs = exchange().partner().activity;
        if (theirs == Activity::paused) return "paused";
        if (theirs == Activity::reading) return "reading";
        const bool thinking = world().choice() != nullptr && theirs == Activity::flying && match().has_partner();
        return rejoining_ || (ticks_still_ > ticks_before_a_sign && !thinking) ? "waiting" : "";
    }

    void show_signs() const {
        constexpr float most_ems = 9;
        const Strings& strings = services_->content.strings;
        const std::string name = fitted(name_of(strings, match().partner(), partner_of(match().seat())),
                                        partner_->fonts(), {.size = 1}, most_ems);
        const std::string_view shown = sign();
        Screen& screen = *partner_;
        screen["sign"].show(!shown.empty());
        if (!shown.empty()) screen["words"].fill(fill_placeholders(strings.at("partner", shown), {{"value", name}}));
        screen["link"].show(!alone() && !online().over() && world().choice() == nullptr);
        screen["player"].fill(name);
        if (world().tick() % ticks_per_second == 0 || !moved_)
            screen["ping"].fill(std::to_string(match().connection().ping().count()));
        screen.update();
        overlay_->update(
            {.tick = world().tick(), .assisted = recording().header().assisted, .count = countdown_.count()});
    }

    std::shared_ptr<SharedRun> run_;
    std::unique_ptr<Screen> partner_;
    DeviceInput hands_;
    Activity covered_by_;                ///< What to tell the partner if the next tick brings no `update`.
    std::optional<std::size_t> answer_;  ///< Given, and waiting for a tick to carry it.
    Countdown countdown_;
    bool countdown_due_ = false;
    bool updated_ = false;
    bool moved_ = false;
    bool rejoining_ = false;
    int ticks_still_ = 0;
    int ticks_since_end_ = 0;
};

}  // namespace

std::unique_ptr<Scene> online_play_scene(const std::shared_ptr<Meeting>& meeting) {
    return std::make_unique<OnlinePlayScene>(config_of(meeting));
}

}  // namespace turncoat
