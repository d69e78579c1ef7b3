// The scenes that a window runs, and the content that they were made from, which can be changed under them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/window/content_source.hpp"
#include "app/window/file_notifications.hpp"
#include "platform/audio/audio.hpp"
#include "platform/clock.hpp"
#include "platform/input/input_system.hpp"
#include "platform/web_page.hpp"
#include "scenes/scene_stack.hpp"
#include "session/player_files.hpp"
#include "ui/overlays/error_overlay.hpp"
#include "ui/overlays/toast.hpp"

namespace turncoat {

/// Once it has begun, a mistake in a mod or a previewed file is shown on screen, and what worked last goes on.
class SceneHost final : private WindowHost {
public:
    /// What it borrows from the window.
    struct Dependencies {
        std::shared_ptr<const Content> base;
        Clock& clock;
        PlayerFiles& player;
        InputSystem& devices;
        Audio& audio;
        TexturePool& textures;
        ErrorOverlay& notice;
        Toast& toast;
        WebPage* page;
        net::Network* network;
        LoadedContent& asset_source;  ///< Where the pool and the mixer read from.
    };

    /// `first` is what `source` loads to. Throws an Error if its opening scene cannot be made.
    SceneHost(Dependencies deps, ContentSource source, LoadedContent first);

    SceneStack& scenes() const { return active_->scenes; }
    const std::shared_ptr<const Content>& content() const { return active_->loaded.content; }
    const Strings& strings() const { return active_->loaded.content->strings; }

    /// Whether a watched file has been saved since the last call.
    bool files_saved();

    /// Shows a replay, plays a mod or imports a player's files, whatever the file is called.
    void open(const std::filesystem::path& path);

    /// Runs the scenes for a tick, and then takes up any other mod, language, set of screens or saved files.
    void update(const TickInput& input, bool interrupted, bool reload_wanted);

    /// Whether the content has been changed since the last call.
    bool take_change() { return std::exchange(changed_, false); }

    void warn(const std::string& message) override;

private:
    struct ActiveScenes {
        ActiveScenes(SceneHost& host, LoadedContent first);

        LoadedContent loaded;
        SceneStack scenes;
    };

    struct Choice {
        std::vector<std::filesystem::path> mods;
        bool play_at_once = false;
        std::optional<std::size_t> row{};  ///< Of the list of mods, if they were chosen there.
        bool remembered = false;           ///< For the next launch.
    };

    void choose_mods(const std::vector<std::filesystem::path>& mods, std::size_t row) override {
        choice_ = {mods, false, row, true};
    }

    void export_files() override { deps_.toast.show(export_for_player(deps_.player, strings(), deps_.page)); }

    void open_link(const std::string& link);
    void open_replay_file(const std::filesystem::path& path);
    void open_player_archive(const std::filesystem::path& path);
    void open_mod_file(const std::filesystem::path& path);
    void follow(const Choice& choice);
    void reload();
    void change_presentation();
    ScreenSet wanted_screens() const;
    LoadedContent translated(LoadedContent loaded);
    void reload_scenes(LoadedContent loaded);
    void begin(LoadedContent loaded, std::vector<std::unique_ptr<Scene>> opening = {});

    Dependencies deps_;
    ContentSource source_;
    std::unique_ptr<ActiveScenes> active_;
    std::optional<Choice> choice_;
    std::string language_;                    ///< The option, as it was when the content was last loaded.
    std::string asked_language_;              ///< On the command line.
    ScreenSet screens_ = ScreenSet::desktop;  ///< As were last asked for.
    bool changed_ = false;
};

}  // namespace turncoat
