#include "app/game_window.hpp"

#include <ostream>

#include "content/languages.hpp"
#include "core/file.hpp"
#include "platform/browser.hpp"
#include "platform/locale.hpp"
#include "replay/replay_file.hpp"
#include "scenes/player_files.hpp"
#include "scenes/scenes.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;

// Of each frame, for making textures: much while the player waits for them, and little during play.
constexpr auto loading_budget = 25ms;
constexpr auto lull_budget = 8ms;
constexpr auto playing_budget = 3ms;

// Long enough for every entrance and fade to end.
constexpr int ticks_before_dozing = 2 * ticks_per_second;
// Often enough that the key which wakes it does not feel late.
constexpr int frames_a_second_dozing = 20;

}  // namespace

GameWindow::Session::Session(GameWindow& window, Edition loaded)
    : edition(std::move(loaded)),
      scenes({*edition.content, window.audio_, window.devices_, &window.player_, edition.mod ? &*edition.mod : nullptr,
              &window},
             window.textures_) {}

GameWindow::GameWindow(Display& display, Clock& clock, std::shared_ptr<const Content> base, PlayerFiles& player,
                       Programme programme, Edition first)
    : display_(display),
      clock_(clock),
      base_(std::move(base)),
      player_(player),
      programme_(std::move(programme)),
      source_{base_},
      audio_([this](std::string_view path) { return source_.read(path); }, true),
      preferences_(player.settings, display, audio_, devices_),
      troubles_(player),
      textures_(display, [this](std::string_view path) { return source_.read(path); }),
      renderer_(display, textures_),
      notice_(*base_, textures_, audio_),
      toast_(*base_, textures_, audio_) {
    begin(translated(std::move(first)));
}

void GameWindow::run(std::ostream& err) {
    for (Loop loop(clock_); open();) {
        run_frame(loop, err);
        loop.pace(dozing() ? frames_a_second_dozing : display_.refresh_rate());
    }
}

void GameWindow::run_frame(Loop& loop, std::ostream& err) {
    loop.frame(*this);
    for (const std::string& message : player_.take_complaints()) err << message << '\n';
    // Making up the time that a PNG took would throw the ship at bullets that the player had no chance to dodge.
    if (std::exchange(stalled_, false)) loop.forgive();
}

bool GameWindow::dozing() const {
    return ticks_alone_ >= ticks_before_dozing && (display_.minimised() || session_->scenes.waits());
}

void GameWindow::tick() {
    const std::chrono::nanoseconds start = graph_ ? clock_.now() : 0ns;
    const WindowEvents events = devices_.poll();
    TickInput input = devices_.take();
    const bool saved = programme_.watch && programme_.watch->changed(clock_.now());
    const bool under_way = !display_.minimised() && session_->scenes.waits() &&
                           (graph_ || !toast_.empty() || notice_.showing() || textures_.progress() < 1);
    const bool stirred = events.stirred || input.menu != MenuInput{} || saved || under_way;
    ticks_alone_ = stirred ? 0 : std::min(ticks_alone_ + 1, ticks_before_dozing);
    if (dozing()) return;

    const bool timed = graph_.has_value();
    handle(events);
    update(std::move(input), saved);
    if (timed) work_ += clock_.now() - start;
}

void GameWindow::update(TickInput input, bool files_saved) {
    notice_.intercept(input.menu.pointer);
    update_scenes(input);
    preferences_.update(clock_.now(), input.menu);
    // Only here, when no scene is running, since these end them all.
    if (const std::optional<Choice> choice = std::exchange(choice_, std::nullopt)) follow(*choice);
    if (files_saved && programme_.watch && open()) reload();
    if (open() && player_.settings.options().language != language_) change_language();

    for (Toast::Message& message : troubles_.take_news(strings())) toast_.show(std::move(message));
    notice_.update();
    toast_.update();
    name_window();
}

void GameWindow::name_window() {
    if (named_after_ == scene()) return;
    named_after_ = scene();
    if constexpr (browser::hosts_the_game) browser::announce(scene());
    const std::string* screen = strings().find("window.titles", scene());
    const std::string& game = strings()["game.name"];
    display_.set_title(screen ? fill_blanks(strings()["window.title"], {{"screen", *screen}, {"game", game}}) : game);
}

void GameWindow::toggle_frame_graph() {
    if (graph_) {
        graph_.reset();
    } else {
        graph_.emplace(*base_, textures_, audio_);
    }
}

void GameWindow::handle(const WindowEvents& events) {
    if (events.quit) closed_ = true;
    if (events.toggle_fullscreen) preferences_.toggle_fullscreen();
    if (events.screenshot) screenshot_wanted_ = true;
    if (events.toggle_inspector) inspecting_ = !inspecting_;
    if (events.toggle_frame_graph) toggle_frame_graph();
    if (events.device_reset) textures_.invalidate();
    if (!events.dropped.empty()) open_dropped(from_utf8(events.dropped));
    interrupted_ = events.focus_lost || events.pad_lost;
}

void GameWindow::open_dropped(const std::filesystem::path& path) {
    if (path.extension() != replay_extension) {
        choice_ = {path, true};
        return;
    }
    stalled_ = true;
    try {
        refuse_special_file(path);
        const auto replay = std::make_shared<const Replay>(read_replay(path));
        verify(*replay, to_utf8(path));
        session_->scenes.interrupt();
        session_->scenes.push(watch_scene(replay, to_utf8(path.stem())));
    } catch (const Error& error) {
        warn(error.what());
    }
}

void GameWindow::update_scenes(const TickInput& input) {
    try {
        if (interrupted_) session_->scenes.interrupt();
        session_->scenes.update(input);
    } catch (const Error& error) {
        // A mod's screen can lack a piece that is first asked for long after it has loaded.
        if (!session_->edition.content->files.modded()) throw;
        follow({});
        warn(error.what());
    }
}

void GameWindow::follow(const Choice& choice) {
    const RunOptions fresh{.seed = static_cast<std::uint64_t>(clock_.now().count())};
    const Opening opening = [fresh, at_once = choice.play_at_once](const std::string& mode) {
        return at_once && !mode.empty() ? play_scene({{.mode = mode, .seed = fresh.seed}}) : title_scene(fresh);
    };
    try {
        Programme programme = game_programme(base_, choice.mod, opening);
        notice_.clear();
        begin(translated(programme.load()));
        programme_ = std::move(programme);
    } catch (const Error& error) {
        warn(error.what());
    }
}

void GameWindow::reload() {
    try {
        notice_.show_reloaded();
        carry_on(translated(programme_.load()));
    } catch (const Error& error) {
        notice_.show_mistake(error.what());
        player_.complain(error.what());
    }
}

void GameWindow::change_language() {
    try {
        Edition edition = translated(session_->edition);
        if (edition.content != session_->edition.content) carry_on(std::move(edition));
    } catch (const Error& error) {
        warn(error.what());
    }
}

// The choice is made among the edition's own files, since a translation may come as a mod.
Edition GameWindow::translated(Edition edition) {
    language_ = player_.settings.options().language;
    const auto load_in = [&edition](const std::string& code) {
        if (code == edition.content->language) return;
        edition.content = std::make_shared<const Content>(edition.content->files, code);
    };
    try {
        load_in(choose_language(edition.content->files, language_, system_languages()));
    } catch (const Error& error) {
        warn(error.what());
        load_in(english);
    }
    return edition;
}

void GameWindow::carry_on(Edition edition) {
    std::vector<std::unique_ptr<Scene>> successors = session_->scenes.successors(*edition.content);
    begin(std::move(edition), std::move(successors));
}

// The old session ends only once the new one has opened, so a failure anywhere here leaves it running.
void GameWindow::begin(Edition edition, std::vector<std::unique_ptr<Scene>> scenes) {
    auto session = std::unique_ptr<Session>();
    try {
        read_from(edition);
        session = std::make_unique<Session>(*this, std::move(edition));
        if (scenes.empty()) scenes.push_back(session->edition.opening());
        for (std::unique_ptr<Scene>& scene : scenes) session->scenes.push(std::move(scene));
        session->scenes.update({});
    } catch (const Error&) {
        if (session_) source_ = session_->edition;
        throw;
    }
    session_ = std::move(session);
    named_after_.reset();
}

void GameWindow::read_from(const Edition& edition) {
    source_ = edition;
    textures_.refresh();
    audio_.refresh();
}

void GameWindow::warn(const std::string& message) {
    notice_.show_warning(message);
    player_.complain(message);
}

void GameWindow::draw(float progress) {
    if (display_.minimised() || dozing()) return;
    const std::chrono::nanoseconds start = graph_ ? clock_.now() : 0ns;
    const View view = fit_layout(display_.size());
    textures_.set_scale(view.scale);
    try {
        const auto running_budget = session_->scenes.in_lull() ? lull_budget : playing_budget;
        textures_.work(clock_, loading() ? loading_budget : running_budget);
    } catch (const Error& error) {
        warn(error.what());
    }

    display_.clear(backdrop);
    std::size_t objects = 0;
    const Frame frame{renderer_, list_, view, progress, inspecting_, true, &objects};
    session_->scenes.draw(frame);
    if (graph_) graph_->draw(frame);
    if (std::exchange(screenshot_wanted_, false)) {
        toast_.show(take_screenshot(display_, player_, strings()));
        stalled_ = true;
    }
    notice_.draw(frame);
    toast_.draw(frame);
    display_.finish();
    if (graph_) {
        graph_->add({start, std::exchange(work_, {}) + clock_.now() - start, objects, display_.draw_calls()});
    }
    display_.present();
}

}  // namespace turncoat
