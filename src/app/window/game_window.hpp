// The game in a window: devices in, scenes in the middle, pixels and sound out.
#pragma once

#include <iosfwd>
#include <memory>
#include <string>

#include "app/window/file_notifications.hpp"
#include "app/window/loop.hpp"
#include "app/window/options_applier.hpp"
#include "app/window/scene_host.hpp"
#include "platform/audio/audio.hpp"
#include "platform/input/input_system.hpp"
#include "platform/render/renderer.hpp"
#include "platform/window/display.hpp"
#include "scenes/scene_stack.hpp"
#include "ui/overlays/error_overlay.hpp"
#include "ui/overlays/frame_graph.hpp"
#include "ui/overlays/toast.hpp"

namespace turncoat {

class GameWindow final : public Loop::Client {
public:
    /// `first` is what `source` loads to. Throws an Error if its opening scene cannot be made.
    GameWindow(Display& display, Clock& clock, std::shared_ptr<const Content> base, PlayerFiles& player,
               ContentSource source, LoadedContent first, WebPage* page = web_page(), net::Network* network = nullptr);

    /// Runs frames until the player quits, and sleeps between them. Complaints about files go to `err`.
    void run(std::ostream& err);
    /// One of those frames, with no sleep.
    void run_frame(Loop& loop, std::ostream& err);

    /// False once the player has quit.
    bool open() const { return !closed_ && !scenes().empty(); }
    bool loading() const { return scenes().loading(); }
    std::string_view scene() const { return loading() ? "loading" : scenes().name(); }
    const World* played_world() const { return loading() ? nullptr : scenes().played_world(); }
    const ErrorOverlay& notice() const { return errors_; }
    const Toast& toast() const { return toast_; }

    /// While nobody can see it, or a pause has been left alone, it only listens for input.
    bool idle() const;

    void tick() override;
    void draw(Loop::Moment moment) override;
    bool input_waiting() override { return InputSystem::press_waiting(); }
    int speed() const override { return scenes().speed(); }

private:
    SceneStack& scenes() const { return host_.scenes(); }
    const Strings& strings() const { return host_.strings(); }

    void handle(const WindowEvents& events);
    void update(TickInput input, bool files_saved);
    void toggle_frame_graph();
    void name_window();
    void restyle_overlays();
    void follow_page();

    Display& display_;
    Clock& clock_;
    std::shared_ptr<const Content> base_;
    PlayerFiles& player_;
    WebPage* page_;
    LoadedContent asset_source_;  ///< Where the pool and the mixer read from.
    InputSystem devices_;
    Audio audio_;
    OptionsApplier options_applier_;
    FileNotifier notifier_;
    TexturePool textures_;
    Renderer renderer_;
    DrawList list_;
    std::shared_ptr<const Content> overlay_content_;  ///< The base game, in the language and on the screens in use.
    ErrorOverlay errors_;
    Toast toast_;
    std::optional<FrameGraph> graph_;
    SceneHost host_;
    std::optional<std::string> named_after_;  ///< The scene that the title speaks of.
    int ticks_alone_ = 0;                     ///< Since the player last stirred, or something was last under way.
    std::chrono::nanoseconds work_{};         ///< What the ticks since the last frame have taken.
    WebPage::Status announced_;
    bool awaits_art_ = false;
    bool upright_ = false;
    bool interrupted_ = false;
    bool inspecting_ = false;
    bool screenshot_wanted_ = false;
    bool stalled_ = false;  ///< By a screenshot or the opening of a file, in the latest frame.
    bool closed_ = false;
};

}  // namespace turncoat
