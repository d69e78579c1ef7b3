#include "app/window/scene_host.hpp"

#include "content/limits.hpp"
#include "content/text/languages.hpp"
#include "net/invitation.hpp"
#include "platform/system_info.hpp"
#include "replay/replay_file.hpp"
#include "scenes/replays/open_replay.hpp"
#include "scenes/scenes.hpp"
#include "session/mod_records.hpp"
#include "session/player_archive.hpp"
#include "session/run_link.hpp"

namespace turncoat {

SceneHost::ActiveScenes::ActiveScenes(SceneHost& host, LoadedContent first)
    : loaded(std::move(first)),
      scenes({{*loaded.content, &host.deps_.player, loaded.mods.mods.empty() ? nullptr : &loaded.mods},
              host.deps_.audio,
              host.deps_.devices,
              &host,
              host.deps_.page,
              host.deps_.network},
             host.deps_.textures) {}

SceneHost::SceneHost(Dependencies deps, ContentSource source, LoadedContent first)
    : deps_(std::move(deps)), source_(std::move(source)), asked_language_(source_.language) {
    if (wanted_screens() == ScreenSet::thumb) deps_.devices.expect_touch();
    begin(translated(std::move(first)));
    const std::string link = source_.link;
    const bool invited = net::find_invitation(link).has_value();
    if (!link.empty() && !invited) open_link(link);
    // Only now, so that a mod which has stopped working is reported, and does not keep the game from starting.
    const std::vector<std::filesystem::path> mods = remembered_mods(deps_.player);
    if (source_.then_remembered_mods && !mods.empty()) follow({mods});
    if (invited) open_link(link);
}

bool SceneHost::files_saved() {
    return std::ranges::count_if(source_.watches,
                                 [this](FolderWatch& watch) { return watch.changed(deps_.clock.now()); }) > 0;
}

void SceneHost::open_link(const std::string& link) {
    try {
        const std::optional<net::Invitation> invitation = net::find_invitation(link);
        scenes().push(invitation ? online_scene(*invitation)
                                 : ship_select_scene(read_link(link, *content()->gameplay.definitions), true));
    } catch (const Error& error) {
        warn(error.what());
    }
}

void SceneHost::open(const std::filesystem::path& path) {
    try {
        if (path.extension() == replay_extension || is_replay_file(path)) {
            open_replay_file(path);
        } else if (is_player_archive(path)) {
            open_player_archive(path);
        } else {
            open_mod_file(path);
        }
    } catch (const Error& error) {
        warn(error.what());
    }
}

// A browser keeps what is opened in it, since the player has no other way to put a file in their folder.
void SceneHost::open_replay_file(const std::filesystem::path& path) {
    scenes().interrupt();
    const auto watch = [this, path](VerifiedReplay verified, SceneStack& stack) {
        const ReplayFolder::Entry entry{.path = path, .header = verified.replay.header};
        if (deps_.page) {
            const auto name = path.filename().replace_extension(replay_extension);
            add_file(deps_.player.replays.path() / name, read_plain_file(path));
            deps_.toast.show({Toast::Tone::good, strings()["toast.replay-kept"], strings()["toast.kept-meaning"]});
        }
        stack.push(replay_viewer_scene(std::move(verified), entry.name()));
    };
    open_replay(path, scenes(), {watch, [this](const Error& error) { warn(error.what()); }});
}

void SceneHost::open_player_archive(const std::filesystem::path& path) {
    import_player(deps_.player, path);
    deps_.toast.show({Toast::Tone::good, strings()["toast.imported"], strings()["toast.imported-meaning"]});
    scenes().interrupt();
    leave_run(scenes(), [this](SceneStack& /*stack*/) { choice_ = {remembered_mods(deps_.player)}; });
}

void SceneHost::open_mod_file(const std::filesystem::path& path) {
    // One that cannot be loaded is no reason to ask about ending the run, and is not worth keeping.
    if (scenes().holds_run() || deps_.page) game_source(deps_.base, {path}, {}).load();
    Choice choice{{path}, true};
    if (deps_.page) {
        const std::string bytes = read_plain_file(path, content_limits::mod_bytes);
        const auto name = path.filename().replace_extension(looks_like_zip(bytes) ? ".zip" : ".xml");
        choice.mods = {add_file(deps_.player.mods_folder / name, bytes)};
        choice.remembered = true;
        deps_.toast.show({Toast::Tone::good, strings()["toast.mod-kept"], strings()["toast.kept-meaning"]});
    }
    scenes().interrupt();
    leave_run(scenes(), [this, choice](SceneStack& /*stack*/) { choice_ = choice; });
}

void SceneHost::update(const TickInput& input, bool interrupted, bool reload_wanted) {
    try {
        if (interrupted) scenes().interrupt();
        scenes().update(input);
    } catch (const Error& error) {
        // A mod's screen can lack a piece that is first asked for long after it has loaded.
        if (!active_->loaded.content->files.modded()) throw;
        follow({});
        warn(error.what());
    }
    // Only here, when no scene is running, since these end them all.
    if (const std::optional<Choice> choice = std::exchange(choice_, std::nullopt)) follow(*choice);
    if (scenes().empty()) return;
    if (reload_wanted && !source_.watches.empty()) reload();
    if (deps_.player.settings.options().language != language_ || wanted_screens() != screens_) change_presentation();
}

void SceneHost::follow(const Choice& choice) {
    const RunOptions fresh{.seed = static_cast<std::uint64_t>(deps_.clock.now().count())};
    const SceneFactory opening = [fresh, at_once = choice.play_at_once](const std::string& mode) {
        return at_once && !mode.empty() ? play_scene({{.mode = mode, .seed = fresh.seed}}) : title_scene(fresh);
    };
    try {
        ContentSource source = game_source(deps_.base, choice.mods, opening);
        deps_.notice.clear();
        std::vector<std::unique_ptr<Scene>> first_scenes;
        if (choice.row) {
            first_scenes.push_back(title_scene(fresh));
            first_scenes.push_back(back_to_mods(*choice.row));
        }
        begin(translated(source.load()), std::move(first_scenes));
        source_ = std::move(source);
        if (choice.remembered) remember_mods(deps_.player, choice.mods);
    } catch (const Error& error) {
        warn(error.what());
    }
}

void SceneHost::reload() {
    try {
        deps_.notice.show_reloaded();
        reload_scenes(translated(source_.load()));
    } catch (const Error& error) {
        deps_.notice.show_mistake(error.what());
        deps_.player.complain(error.what());
    }
}

ScreenSet SceneHost::wanted_screens() const {
    const std::string& option = deps_.player.settings.options().screens;
    const bool automatic = option == "auto" && deps_.page != nullptr && deps_.page->prefers_thumbs();
    return automatic || option == "thumb" ? ScreenSet::thumb : ScreenSet::desktop;
}

void SceneHost::change_presentation() {
    if (deps_.player.settings.options().language != language_) asked_language_.clear();
    try {
        LoadedContent loaded = translated(active_->loaded);
        if (loaded.content != active_->loaded.content) reload_scenes(std::move(loaded));
    } catch (const Error& error) {
        warn(error.what());
    }
}

// The choice is made among the loaded files, since a translation may come as a mod.
LoadedContent SceneHost::translated(LoadedContent loaded) {
    language_ = deps_.player.settings.options().language;
    screens_ = wanted_screens();
    const auto load_in = [&](const std::string& code) {
        if (code == loaded.content->language && screens_ == loaded.content->screens) return;
        loaded.content = std::make_shared<const Content>(*loaded.content, code, screens_);
    };
    try {
        load_in(choose_language(loaded.content->files, asked_language_.empty() ? language_ : asked_language_,
                                system_languages()));
    } catch (const Error& error) {
        warn(error.what());
        load_in(english);
    }
    return loaded;
}

void SceneHost::reload_scenes(LoadedContent loaded) {
    std::vector<std::unique_ptr<Scene>> scenes_after_reload = active_->scenes.scenes_after_reload(*loaded.content);
    begin(std::move(loaded), std::move(scenes_after_reload));
}

// The old scenes leave only once the new one has opened, so a failure anywhere here leaves it running.
void SceneHost::begin(LoadedContent loaded, std::vector<std::unique_ptr<Scene>> opening) {
    std::unique_ptr<ActiveScenes> active;
    try {
        migrate_records(deps_.player, loaded.mods);
        deps_.asset_source = loaded;
        deps_.textures.refresh();
        deps_.audio.refresh();
        active = std::make_unique<ActiveScenes>(*this, std::move(loaded));
        if (opening.empty()) opening.push_back(active->loaded.opening());
        for (std::unique_ptr<Scene>& scene : opening) active->scenes.push(std::move(scene));
        active->scenes.update({});
    } catch (const Error&) {
        if (active_) deps_.asset_source = active_->loaded;
        throw;
    }
    active_ = std::move(active);
    changed_ = true;
}

void SceneHost::warn(const std::string& message) {
    deps_.notice.show_warning(message);
    deps_.player.complain(message);
}

}  // namespace turncoat
