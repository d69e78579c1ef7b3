// `turncoat play` and `turncoat watch`: the commands that open a window.
#include <ostream>
#include <random>

#include "app/commands.hpp"
#include "app/game_window.hpp"
#include "core/file.hpp"
#include "profile/data_folder.hpp"
#include "replay/replay_file.hpp"
#include "scenes/player_files.hpp"
#include "scenes/scenes.hpp"

namespace turncoat {
namespace {

void show(std::unique_ptr<Scene> first, const Content& content, const std::optional<std::filesystem::path>& data_folder,
          std::ostream& err) {
    Display display = Display::window(content.strings["game.name"]);
    display.set_icon(content.files.read("sprites/hud/icon.svg"));

    PlayerFiles player(data_folder ? *data_folder : default_data_folder());
    const auto pass_on_complaints = [&] {
        for (const std::string& message : player.take_complaints()) err << message << '\n';
    };
    {
        SystemClock clock;
        GameWindow window(display, clock, content, player, std::move(first));
        for (Loop loop(clock); window.open(); loop.pace(display.refresh_rate())) {
            loop.frame(window);
            pass_on_complaints();
        }
    }
    // Closing the window seals the run that was in it, and that can fail too.
    pass_on_complaints();
}

}  // namespace

void play(const PlayCommand& command, const Content& content, std::ostream& err) {
    check_run(content, command.run);
    Sortie sortie{command.run, command.pilot, command.seed_given};
    if (!command.seed_given) sortie.options.seed = std::random_device()();
    show(command.skip_menus ? play_scene(sortie) : title_scene(sortie.options), content, command.data_folder, err);
}

void watch(const WatchCommand& command, const Content& content, std::ostream& err) {
    const auto replay = std::make_shared<const Replay>(read_replay(command.replay));
    verify(*replay, to_utf8(command.replay));
    show(watch_scene(replay, to_utf8(command.replay.stem())), content, command.data_folder, err);
}

}  // namespace turncoat
