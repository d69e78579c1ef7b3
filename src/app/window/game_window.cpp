#include "app/window/game_window.hpp"

#include <ostream>

#include "core/file.hpp"
#include "session/player_files.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;

// Of each frame, for making textures: much while the player waits for them, and little during play.
constexpr auto loading_budget = 25ms;
constexpr auto lull_budget = 8ms;
constexpr auto playing_budget = 3ms;

// Long enough for every entrance and fade to end.
constexpr int ticks_before_idle = 2 * ticks_per_second;
// Often enough that the key which wakes it does not feel late.
constexpr int frames_a_second_idle = 20;

/// Reads the gamecontrollerdb.txt that a player may keep in their folder.
void load_pad_database(PlayerFiles& player, InputSystem& devices) {
    // A file of some other kind would have a complaint for every line.
    constexpr std::size_t most_complaints = 10;
    const std::filesystem::path file = player.folder / "gamecontrollerdb.txt";
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return;
    try {
        std::vector<std::string> mistakes = devices.add_mappings(read_file(file), to_utf8(file));
        mistakes.resize(std::min(mistakes.size(), most_complaints));
        for (const std::string& mistake : mistakes) player.complain(mistake);
    } catch (const Error& error) {
        player.complain(error.what());
    }
}

}  // namespace

GameWindow::GameWindow(Display& display, Clock& clock, std::shared_ptr<const Content> base, PlayerFiles& player,
                       ContentSource source, LoadedContent first, WebPage* page, net::Network* network)
    : display_(display),
      clock_(clock),
      base_(std::move(base)),
      player_(player),
      page_(page),
      asset_source_{base_},
      devices_(system_keymap, FontMetrics([this](std::string_view path) { return asset_source_.read(path); })),
      audio_([this](std::string_view path) { return asset_source_.read(path); }, true),
      options_applier_(player.settings, display, audio_, devices_),
      notifier_(player),
      textures_(display, [this](std::string_view path) { return asset_source_.read(path); }),
      renderer_(display, textures_),
      overlay_content_(base_),
      errors_(*base_, textures_, audio_),
      toast_(*base_, textures_, audio_),
      host_({base_, clock, player, devices_, audio_, textures_, errors_, toast_, page, network, asset_source_},
            std::move(source), std::move(first)) {
    load_pad_database(player, devices_);
    awaits_art_ = page_ != nullptr && page_->art_arrived() < 1;
    upright_ = display_.size().y > display_.size().x;
}

void GameWindow::run(std::ostream& err) {
    for (Loop loop(clock_); open();) {
        run_frame(loop, err);
        if (idle()) {
            loop.pace(frames_a_second_idle);
        } else {
            loop.pace(display_.refresh_rate(), display_.vsync() && display_.accelerated());
        }
    }
}

void GameWindow::run_frame(Loop& loop, std::ostream& err) {
    loop.frame(*this);
    for (const std::string& message : player_.take_complaints()) err << message << '\n';
    // Making up the time that a PNG took would throw the ship at bullets that the player had no chance to dodge.
    if (std::exchange(stalled_, false)) loop.forgive();
}

bool GameWindow::idle() const {
    return ticks_alone_ >= ticks_before_idle && !scenes().is_online() && (display_.minimised() || scenes().is_idle());
}

void GameWindow::tick() {
    const std::chrono::nanoseconds start = graph_ ? clock_.now() : 0ns;
    const WindowEvents events = devices_.poll();
    TickInput input = devices_.take();
    if (events.back) input.menu.back = input.menu.pause = input.menu.any = true;
    const bool saved = host_.files_saved();
    const bool under_way = !display_.minimised() && scenes().is_idle() &&
                           (graph_ || !toast_.empty() || errors_.showing() || textures_.progress() < 1);
    const bool stirred = events.stirred || input.menu != MenuInput{} || saved || under_way;
    ticks_alone_ = stirred ? 0 : std::min(ticks_alone_ + 1, ticks_before_idle);
    if (idle()) return;

    const bool timed = graph_.has_value();
    handle(events);
    update(std::move(input), saved);
    if (timed) work_ += clock_.now() - start;
}

void GameWindow::update(TickInput input, bool files_saved) {
    errors_.intercept(input.menu.pointer);
    if (page_) follow_page();
    host_.update(input, interrupted_, files_saved);
    restyle_overlays();
    options_applier_.update(clock_.now(), input.menu);

    for (Toast::Message& message : notifier_.take_news(strings())) toast_.show(std::move(message));
    errors_.update();
    toast_.update();
    name_window();
}

void GameWindow::restyle_overlays() {
    const std::shared_ptr<const Content>& shown = host_.content();
    if (shown->language == overlay_content_->language && shown->screens == overlay_content_->screens) return;
    auto content =
        shown->files.modded() ? std::make_shared<const Content>(*base_, shown->language, shown->screens) : shown;
    errors_.restyle(*content, audio_);
    toast_.restyle(*content, audio_);
    overlay_content_ = std::move(content);
}

void GameWindow::follow_page() {
    if (awaits_art_ && page_->art_arrived() >= 1) {
        awaits_art_ = false;
        textures_.refresh();  // For the fonts.
    }
    const WebPage::Status status{std::string(scene()), scenes().can_go_back(), devices_.binds_control()};
    if (std::exchange(announced_, status) != status) page_->announce(status);
}

void GameWindow::name_window() {
    if (!host_.take_change() && named_after_ == scene()) return;
    named_after_ = scene();
    const std::string* screen = strings().find("window.titles", scene());
    const std::string& game = strings()["game.name"];
    display_.set_title(screen ? fill_placeholders(strings()["window.title"], {{"screen", *screen}, {"game", game}})
                              : game);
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
    if (events.toggle_fullscreen) options_applier_.toggle_fullscreen();
    if (events.screenshot) screenshot_wanted_ = true;
    if (events.toggle_inspector) inspecting_ = !inspecting_;
    if (events.toggle_frame_graph) toggle_frame_graph();
    if (events.device_reset) textures_.invalidate();
    if (!events.dropped.empty()) {
        host_.open(from_utf8(events.dropped));
        stalled_ = true;
    }
    const bool upright = display_.size().y > display_.size().x;
    const bool turned = std::exchange(upright_, upright) != upright;
    interrupted_ = events.focus_lost || events.pad_lost || turned;
}

void GameWindow::draw(Loop::Moment moment) {
    if (display_.minimised() || idle()) return;
    const std::chrono::nanoseconds start = graph_ ? clock_.now() : 0ns;
    const View view = fit_layout(display_.size());
    textures_.set_scale(view.scale);
    try {
        const auto running_budget = scenes().can_load_assets() ? lull_budget : playing_budget;
        textures_.work(clock_, loading() ? loading_budget : running_budget);
    } catch (const Error& error) {
        host_.warn(error.what());
    }

    display_.clear(backdrop);
    std::size_t objects = 0;
    const DrawContext frame{renderer_, list_, view, moment.progress, inspecting_, true, &objects, moment.lead};
    scenes().draw(frame);
    if (graph_) graph_->draw(frame);
    if (std::exchange(screenshot_wanted_, false)) {
        toast_.show(take_screenshot(display_, player_, strings(), page_));
        stalled_ = true;
    }
    errors_.draw(frame);
    toast_.draw(frame);
    display_.finish();
    if (graph_) {
        graph_->add({start, std::exchange(work_, {}) + clock_.now() - start, objects, display_.draw_calls()});
    }
    display_.present();
}

}  // namespace turncoat
