// `turncoat play`.
#include <ostream>
#include <random>

#include "app/commands.hpp"
#include "app/game_window.hpp"
#include "profile/data_folder.hpp"
#include "profile/scores.hpp"
#include "scenes/scenes.hpp"

namespace turncoat {

void play(const PlayCommand& command, const Content& content, std::ostream& err) {
    check_run(content, command.run);
    Sortie sortie{command.run, command.pilot, command.seed_given};
    if (!command.seed_given) sortie.options.seed = std::random_device()();

    Display display = Display::window(content.strings["game.name"]);
    display.set_icon(content.files.read("sprites/hud/icon.svg"));

    Scores scores(command.data_folder ? *command.data_folder : default_data_folder());
    std::string reported;
    SystemClock clock;
    GameWindow window(display, clock, content, scores,
                      command.skip_menus ? play_scene(sortie) : title_scene(sortie.options));
    for (Loop loop(clock); window.open(); loop.pace(display.refresh_rate())) {
        loop.frame(window);
        // The screen says what it means for the player. This says which file, and why.
        if (scores.trouble() != Trouble::none && scores.trouble_detail() != reported) {
            reported = scores.trouble_detail();
            err << reported << '\n';
        }
    }
}

}  // namespace turncoat
