// The game in a window: devices in, scenes in the middle, pixels and sound out. It can change content as it runs.
#pragma once

#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

#include "app/file_news.hpp"
#include "app/loop.hpp"
#include "app/preferences.hpp"
#include "app/programme.hpp"
#include "platform/audio.hpp"
#include "platform/devices.hpp"
#include "platform/display.hpp"
#include "platform/renderer.hpp"
#include "scenes/frame_graph.hpp"
#include "scenes/notice.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/toast.hpp"

namespace turncoat {

/// Once it is open, a mistake in a mod or a previewed file is shown on screen, and what worked last goes on.
class GameWindow final : public Loop::Client, private Host {
public:
    /// `first` is what `programme` loads to. Throws an Error if its opening scene cannot be made.
    GameWindow(Display& display, Clock& clock, std::shared_ptr<const Content> base, PlayerFiles& player,
               Programme programme, Edition first);

    /// Runs frames until the player quits, and sleeps between them. Complaints about files go to `err`.
    void run(std::ostream& err);
    /// One of those frames, with no sleep.
    void run_frame(Loop& loop, std::ostream& err);

    /// False once the player has quit.
    bool open() const { return !closed_ && !session_->scenes.empty(); }
    bool loading() const { return session_->scenes.loading(); }
    std::string_view scene() const { return loading() ? "loading" : session_->scenes.name(); }
    const Notice& notice() const { return notice_; }
    const Toast& toast() const { return toast_; }

    /// While nobody can see it, or a pause has been left alone, it only listens for input.
    bool dozing() const;

    void tick() override;
    void draw(float progress) override;
    int speed() const override { return session_->scenes.speed(); }

private:
    /// Scenes, and the content that they were made from.
    struct Session {
        Session(GameWindow& window, Edition loaded);

        Edition edition;
        SceneStack scenes;
    };

    struct Choice {
        std::optional<std::filesystem::path> mod;
        bool play_at_once = false;
    };

    void choose_mod(const std::optional<std::filesystem::path>& mod) override { choice_ = {mod}; }
    void warn(const std::string& message) override;

    const Strings& strings() const { return session_->edition.content->strings; }

    void handle(const WindowEvents& events);
    void update(TickInput input, bool files_saved);
    void toggle_frame_graph();
    void open_dropped(const std::filesystem::path& path);
    void update_scenes(const TickInput& input);
    void name_window();
    void follow(const Choice& choice);
    void reload();
    void change_language();
    Edition translated(Edition edition);
    void carry_on(Edition edition);
    void begin(Edition edition, std::vector<std::unique_ptr<Scene>> scenes = {});
    void read_from(const Edition& edition);

    Display& display_;
    Clock& clock_;
    std::shared_ptr<const Content> base_;
    PlayerFiles& player_;
    Programme programme_;
    Edition source_;  ///< Where the pool and the mixer read from.
    Devices devices_;
    Audio audio_;
    Preferences preferences_;
    TroubleWatch troubles_;
    TexturePool textures_;
    Renderer renderer_;
    DrawList list_;
    Notice notice_;
    Toast toast_;
    std::optional<FrameGraph> graph_;
    std::unique_ptr<Session> session_;
    std::optional<Choice> choice_;
    std::string language_;                    ///< The option, as it was when the content was last loaded.
    std::optional<std::string> named_after_;  ///< The scene that the title speaks of.
    int ticks_alone_ = 0;                     ///< Since the player last stirred, or something was last under way.
    std::chrono::nanoseconds work_{};         ///< What the ticks since the last frame have taken.
    bool interrupted_ = false;
    bool inspecting_ = false;
    bool screenshot_wanted_ = false;
    bool stalled_ = false;  ///< By a screenshot or the opening of a replay, in the latest frame.
    bool closed_ = false;
};

}  // namespace turncoat
