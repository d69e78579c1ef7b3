// `turncoat play`, `watch` and `preview`: the commands that open a window.
#include <fmt/format.h>

#include <ostream>
#include <random>

#include "app/assets.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/online.hpp"
#include "app/commands/output_file.hpp"
#include "app/window/application.hpp"
#include "content/mods/clashes.hpp"
#include "core/file.hpp"
#include "profile/data_folder.hpp"
#include "replay/replay_file.hpp"
#include "replay/verify.hpp"
#include "scenes/online/meeting.hpp"
#include "scenes/scenes.hpp"
#include "session/run_link.hpp"

namespace turncoat {
namespace {

// What the window would show once a pattern has had time to unfold.
void save_preview(const ContentSource& source, const std::filesystem::path& png) {
    const ReadLog inputs;
    const LoadedContent loaded = source.load();
    constexpr int ticks = 6 * ticks_per_second;
    const ReadAsset read = [&loaded](std::string_view path) { return loaded.read(path); };
    Display display = Display::offscreen(static_cast<int>(layout_size.x), static_cast<int>(layout_size.y));
    TexturePool pool(display, read);
    Audio audio(read, false);
    InputSystem devices;
    SceneStack scenes({{*loaded.content}, audio, devices}, pool);
    scenes.push(loaded.opening());
    for (int tick = 0; tick < ticks; ++tick) {
        scenes.update({});
        pool.finish();
    }
    Renderer renderer(display, pool);
    DrawList list;
    display.clear(backdrop);
    scenes.draw({renderer, list, fit_layout(display.size())});
    check_output(png, OutputKind::png, inputs);
    display.save_png(png);
}

std::filesystem::path folder_of(const PlayCommand& command) {
    return command.data_folder ? *command.data_folder : default_data_folder();
}

// One of them may bring the language.
Vfs with_remembered_mods(Vfs files, const PlayCommand& command) {
    const std::filesystem::path folder = folder_of(command);
    const Settings settings(folder);
    for (const std::string& name : settings.options().mods) {
        try {
            files = files.with(open_mod(folder / "mods" / from_utf8(name)).files);
        } catch (const Error&) {
            continue;  // The window says what is wrong with it.
        }
    }
    return files;
}

RunOptions run_of(const PlayCommand& command, const std::string& mod_mode) {
    RunOptions run = command.run;
    if (!command.mode_given && !mod_mode.empty()) run.mode = mod_mode;
    if (!command.seed_given) run.seed = std::random_device()();
    return run;
}

/// Makes the content open with the lobby, once. Returns where its runs' tally will be.
std::shared_ptr<OnlineRun::Tally> open_with_lobby(LoadedContent& loaded, const PlayCommand& command,
                                                  std::ostream& err) {
    RunOptions run = run_of(command, loaded.mods.mode());
    run.continues = command.pilot.empty();
    if (command.online.host)
        run = RunConfig{.options = run, .fixed_seed = command.seed_given}.options_in(
            *loaded.content->gameplay.definitions);
    const net::Member own{.name = Settings(folder_of(command)).options().name, .piloted = !command.pilot.empty()};
    auto tally = std::make_shared<OnlineRun::Tally>();
    auto meeting = std::make_shared<Meeting>(
        Meeting{.match = open_match(command.online, *loaded.content, own, {.options = run}, err),
                .pilot = command.pilot,
                .strategy = command.strategy,
                .tally = tally});
    loaded.opening = [unopened = std::make_shared<std::shared_ptr<Meeting>>(std::move(meeting))] {
        return *unopened ? lobby_scene(std::exchange(*unopened, nullptr)) : title_scene({});
    };
    return tally;
}

}  // namespace

// A mistake in a mod, a run or a file is reported before any window opens. With none of those, it opens at once.
void play(const PlayCommand& command, const std::filesystem::path& assets, std::ostream& err) {
    std::shared_ptr<Application> application;
    const bool invited = net::find_invitation(command.link).has_value();
    const bool plain =
        command.mods.empty() && !command.skip_menus && !command.online.wanted() && (command.link.empty() || invited);
    if (plain && command.language.empty()) application = Application::open(command.data_folder);
    const auto base = std::make_shared<const Content>(open_assets(assets));
    ContentSource source = game_source(base, command.mods, [command](const std::string& mode) {
        const RunConfig config{.options = run_of(command, mode),
                               .pilot = command.pilot,
                               .fixed_seed = command.seed_given,
                               .strategy = command.strategy};
        return command.skip_menus && !command.online.wanted() ? play_scene(config) : title_scene(config.options);
    });
    source.then_remembered_mods = plain;
    LoadedContent first = source.load();
    if (!command.language.empty())
        source.language =
            find_language(plain ? with_remembered_mods(base->files, command) : first.content->files, command.language);
    source.link = command.link;
    // A page has nowhere to say it but over the title.
    if (!command.link.empty() && !invited && web_page() == nullptr)
        read_link(command.link, *base->gameplay.definitions);
    err << describe_clashes(first.mods.mods);
    if (!command.online.join) check_run(*first.content, run_of(command, first.mods.mode()));
    const auto tally = command.online.wanted() ? open_with_lobby(first, command, err) : nullptr;
    if (!application) application = Application::open(command.data_folder);
    application->show(base, source, first, err);
    if (tally && tally->ticks > 0) {
        err << fmt::format("turncoat: {} ticks were played online, {} waited for the network, and {} went back\n",
                           tally->ticks, tally->waits, tally->rollbacks);
    }
}

void watch(const WatchCommand& command, const Vfs& base_files, std::ostream& err) {
    const VerifiedReplay verified = Verifier(read_replay(command.replay), to_utf8(command.replay)).finish();
    const ReplayFolder::Entry entry{.path = command.replay, .header = verified.replay.header};
    const auto base = std::make_shared<const Content>(base_files);
    const LoadedContent only{.content = base, .opening = [&] { return replay_viewer_scene(verified, entry.name()); }};
    Application::open(command.data_folder)->show(base, {}, only, err);
}

void preview(const PreviewCommand& command, const Vfs& base_files, std::ostream& err) {
    const auto base = std::make_shared<const Content>(base_files);
    const ContentSource source = preview_source(base, command.file);
    if (command.png) {
        save_preview(source, *command.png);
    } else {
        const LoadedContent first = source.load();
        Application::open(command.data_folder)->show(base, source, first, err);
    }
}

}  // namespace turncoat
