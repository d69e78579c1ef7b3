#include "app/window/scene_host.hpp"

#include "content/text/languages.hpp"
#include "platform/system_info.hpp"
#include "replay/replay_file.hpp"
#include "scenes/replays/open_replay.hpp"
#include "scenes/scenes.hpp"
#include "session/mod_records.hpp"

namespace turncoat {

SceneHost::ActiveScenes::ActiveScenes(SceneHost& host, LoadedContent first)
    : loaded(std::move(first)),
      scenes({{*loaded.content, &host.deps_.player, loaded.mods.mods.empty() ? nullptr : &loaded.mods},
              host.deps_.audio,
              host.deps_.devices,
              &host},
             host.deps_.textures) {}

SceneHost::SceneHost(Dependencies deps, ContentSource source, LoadedContent first)
    : deps_(std::move(deps)), source_(std::move(source)), asked_language_(source_.language) {
    begin(translated(std::move(first)));
    // Only now, so that a mod which has stopped working is reported, and does not keep the game from starting.
    const std::vector<std::filesystem::path> mods = remembered_mods(deps_.player);
    if (source_.then_remembered_mods && !mods.empty()) follow({mods});
}

bool SceneHost::files_saved() {
    return std::ranges::count_if(source_.watches,
                                 [this](FolderWatch& watch) { return watch.changed(deps_.clock.now()); }) > 0;
}

void SceneHost::open(const std::filesystem::path& path) {
    if (path.extension() != replay_extension) {
        open_mod_file(path);
        return;
    }
    scenes().interrupt();
    const auto watch = [path](VerifiedReplay verified, SceneStack& stack) {
        const ReplayFolder::Entry entry{.path = path, .header = verified.replay.header};
        stack.push(replay_viewer_scene(std::move(verified), entry.name()));
    };
    open_replay(path, scenes(), {watch, [this](const Error& error) { warn(error.what()); }});
}

void SceneHost::open_mod_file(const std::filesystem::path& path) {
    try {
        // One that cannot be loaded is no reason to ask about ending the run.
        if (scenes().holds_run()) game_source(deps_.base, {path}, {}).load();
        scenes().interrupt();
        leave_run(scenes(), [this, path](SceneStack& /*stack*/) { choice_ = {{path}, true}; });
    } catch (const Error& error) {
        warn(error.what());
    }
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
    if (deps_.player.settings.options().language != language_) change_language();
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
        if (choice.row) remember_mods(deps_.player, choice.mods);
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

void SceneHost::change_language() {
    asked_language_.clear();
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
    const auto load_in = [&loaded](const std::string& code) {
        if (code == loaded.content->language) return;
        loaded.content = std::make_shared<const Content>(loaded.content->files, code);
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
    auto active = std::unique_ptr<ActiveScenes>();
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
