#include "app/game_window.hpp"

#include "core/file.hpp"
#include "scenes/player_files.hpp"
#include "scenes/scenes.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;

// Of each frame, for making textures: much while the player waits for them, and little during play.
constexpr auto loading_budget = 25ms;
constexpr auto lull_budget = 8ms;
constexpr auto playing_budget = 3ms;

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
      textures_(display, [this](std::string_view path) { return source_.read(path); }),
      renderer_(display, textures_),
      notice_(*base_, textures_, audio_) {
    begin(std::move(first), nullptr);
}

void GameWindow::tick() {
    handle(devices_.poll());
    update_scenes();
    // Only here, when no scene is running, since these end them all.
    if (const std::optional<Choice> choice = std::exchange(choice_, std::nullopt)) follow(*choice);
    if (programme_.watch && open() && programme_.watch->changed(clock_.now())) reload();
    notice_.update();
}

void GameWindow::handle(const WindowEvents& events) {
    if (events.quit) closed_ = true;
    if (events.toggle_fullscreen) display_.toggle_fullscreen();
    if (events.toggle_inspector) inspecting_ = !inspecting_;
    if (events.device_reset) textures_.invalidate();
    if (!events.dropped.empty()) choice_ = {from_utf8(events.dropped), true};
    interrupted_ = events.focus_lost || events.pad_lost;
}

void GameWindow::update_scenes() {
    try {
        if (interrupted_) session_->scenes.interrupt();
        session_->scenes.update(devices_.take());
    } catch (const Error& error) {
        // A mod's screen can lack a piece that is first asked for long after it has loaded.
        if (session_->edition.content == base_) throw;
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
        begin(programme.load(), nullptr);
        programme_ = std::move(programme);
        notice_.clear();
    } catch (const Error& error) {
        warn(error.what());
    }
}

void GameWindow::reload() {
    try {
        Edition edition = programme_.load();
        std::unique_ptr<Scene> successor = session_->scenes.successor(*edition.content);
        begin(std::move(edition), std::move(successor));
        notice_.show_reloaded();
    } catch (const Error& error) {
        notice_.show_mistake(error.what());
        player_.complain(error.what());
    }
}

// The old session ends only once the new one has opened, so a failure anywhere here leaves it running.
void GameWindow::begin(Edition edition, std::unique_ptr<Scene> scene) {
    auto session = std::unique_ptr<Session>();
    try {
        read_from(edition);
        session = std::make_unique<Session>(*this, std::move(edition));
        session->scenes.push(scene ? std::move(scene) : session->edition.opening());
        session->scenes.update({});
    } catch (const Error&) {
        if (session_) source_ = session_->edition;
        throw;
    }
    session_ = std::move(session);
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
    if (display_.minimised()) return;
    const View view = fit_layout(display_.size());
    textures_.set_scale(view.scale);
    try {
        const auto running_budget = session_->scenes.in_lull() ? lull_budget : playing_budget;
        textures_.work(clock_, loading() ? loading_budget : running_budget);
    } catch (const Error& error) {
        warn(error.what());
    }

    display_.clear(backdrop);
    const Frame frame{renderer_, list_, view, progress, inspecting_};
    session_->scenes.draw(frame);
    notice_.draw(frame);
    display_.present();
}

}  // namespace turncoat
