#include "app/window/scene_host.hpp"

#include "content/text/languages.hpp"
#include "platform/locale.hpp"
#include "replay/replay_file.hpp"
#include "scenes/confirm_scene.hpp"
#include "scenes/replays/open_replay.hpp"
#include "scenes/scenes.hpp"

namespace turncoat {

Production::Cast::Cast(Production& production, Edition loaded)
    : edition(std::move(loaded)),
      scenes({{*edition.content, &production.house_.player, edition.mod ? &*edition.mod : nullptr},
              production.house_.audio,
              production.house_.devices,
              &production},
             production.house_.textures) {}

Production::Production(House house, Programme programme, Edition first)
    : house_(std::move(house)), programme_(std::move(programme)) {
    begin(translated(std::move(first)));
}

void Production::open(const std::filesystem::path& path) {
    if (path.extension() != replay_extension) {
        open_mod_file(path);
        return;
    }
    scenes().interrupt();
    const auto watch = [path](VerifiedReplay verified, SceneStack& stack) {
        const ReplayFolder::Entry entry{.path = path, .header = verified.replay.header};
        stack.push(watch_scene(std::move(verified), entry.name()));
    };
    open_replay(path, scenes(), {watch, [this](const Error& error) { warn(error.what()); }});
}

void Production::open_mod_file(const std::filesystem::path& path) {
    try {
        // One that cannot be loaded is no reason to ask about ending the run.
        if (scenes().holds_run()) game_programme(house_.base, path, {}).load();
        scenes().interrupt();
        leave_run(scenes(), [this, path](SceneStack& /*stack*/) { choice_ = {path, true}; });
    } catch (const Error& error) {
        warn(error.what());
    }
}

void Production::update(const TickInput& input, bool interrupted, bool reload_wanted) {
    try {
        if (interrupted) scenes().interrupt();
        scenes().update(input);
    } catch (const Error& error) {
        // A mod's screen can lack a piece that is first asked for long after it has loaded.
        if (!cast_->edition.content->files.modded()) throw;
        follow({});
        warn(error.what());
    }
    // Only here, when no scene is running, since these end them all.
    if (const std::optional<Choice> choice = std::exchange(choice_, std::nullopt)) follow(*choice);
    if (scenes().empty()) return;
    if (reload_wanted && programme_.watch) reload();
    if (house_.player.settings.options().language != language_) change_language();
}

void Production::follow(const Choice& choice) {
    const RunOptions fresh{.seed = static_cast<std::uint64_t>(house_.clock.now().count())};
    const Opening opening = [fresh, at_once = choice.play_at_once](const std::string& mode) {
        return at_once && !mode.empty() ? play_scene({{.mode = mode, .seed = fresh.seed}}) : title_scene(fresh);
    };
    try {
        Programme programme = game_programme(house_.base, choice.mod, opening);
        house_.notice.clear();
        begin(translated(programme.load()));
        programme_ = std::move(programme);
    } catch (const Error& error) {
        warn(error.what());
    }
}

void Production::reload() {
    try {
        house_.notice.show_reloaded();
        carry_on(translated(programme_.load()));
    } catch (const Error& error) {
        house_.notice.show_mistake(error.what());
        house_.player.complain(error.what());
    }
}

void Production::change_language() {
    try {
        Edition edition = translated(cast_->edition);
        if (edition.content != cast_->edition.content) carry_on(std::move(edition));
    } catch (const Error& error) {
        warn(error.what());
    }
}

// The choice is made among the edition's own files, since a translation may come as a mod.
Edition Production::translated(Edition edition) {
    language_ = house_.player.settings.options().language;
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

void Production::carry_on(Edition edition) {
    std::vector<std::unique_ptr<Scene>> successors = cast_->scenes.successors(*edition.content);
    begin(std::move(edition), std::move(successors));
}

// The old cast leaves only once the new one has opened, so a failure anywhere here leaves it running.
void Production::begin(Edition edition, std::vector<std::unique_ptr<Scene>> opening) {
    auto cast = std::unique_ptr<Cast>();
    try {
        house_.source = edition;
        house_.textures.refresh();
        house_.audio.refresh();
        cast = std::make_unique<Cast>(*this, std::move(edition));
        if (opening.empty()) opening.push_back(cast->edition.opening());
        for (std::unique_ptr<Scene>& scene : opening) cast->scenes.push(std::move(scene));
        cast->scenes.update({});
    } catch (const Error&) {
        if (cast_) house_.source = cast_->edition;
        throw;
    }
    cast_ = std::move(cast);
    changed_ = true;
}

void Production::warn(const std::string& message) {
    house_.notice.show_warning(message);
    house_.player.complain(message);
}

}  // namespace turncoat
