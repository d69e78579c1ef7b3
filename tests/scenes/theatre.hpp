// A scene stack with everything it needs, drawn small and off screen, and worked as a player would work it.
#pragma once

#include <string>

#include "platform/audio.hpp"
#include "platform/devices.hpp"
#include "platform/renderer.hpp"
#include "scenes/player_files.hpp"
#include "scenes/scene_stack.hpp"
#include "support/printers.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

namespace turncoat {

struct Theatre {
    explicit Theatre(const Content& shown = shipped_content()) : content(shown) { pool.set_scale(view.scale); }

    void open(std::unique_ptr<Scene> scene) {
        stack.reset(std::move(scene));
        run(1);
    }

    void run(int ticks, const TickInput& input = {}) {
        for (int i = 0; i < ticks; ++i) {
            stack.update(input);
            pool.finish();
        }
    }

    void press(bool MenuInput::* key, int times = 1) {
        TickInput input;
        input.menu.*key = true;
        run(times, input);
    }

    void hold(Button button, int ticks) {
        TickInput input;
        input.play.seats[0].hold(button);
        run(ticks, input);
    }

    /// Ends every scene. A run is paused first, so that it gets no further tick.
    void quit() {
        stack.interrupt();
        stack.reset();
        run(1);
    }

    void type(const std::string& text) { run(1, {.menu = {.typed = text}}); }

    /// Lets a page of the story be seen, and turns it.
    void turn_page() {
        run(20);
        press(&MenuInput::confirm);
    }

    /// From the start of Classic to its results.
    void win_classic() {
        TickInput sweep;
        sweep.play.seats[0].steer({1, 0});
        run(6, sweep);
        sweep.play.seats[0].hold(Button::fire);
        sweep.play.seats[0].steer({});
        run(6, sweep);
        sweep.play.seats[0].steer({-1, 0});
        run(6 * 9, sweep);
        run(2 * ticks_per_second);
    }

    /// Every line of text that the top scene shows, each between bars.
    std::string words() {
        stack.draw({.renderer = renderer, .list = list, .view = view, .entrances = false});
        std::string all = "|";
        for (const DrawList::Item& item : list.in_order()) {
            if (item.caption) all += std::string(list.text_of(*item.caption)) + "|";
        }
        return all;
    }

    bool shows(const std::string& line) { return words().find("|" + line + "|") != std::string::npos; }

    /// Runs until that line shows, and says whether it did.
    bool run_until(const std::string& line, int seconds, const TickInput& input = {}) {
        for (int waited = 0; waited < seconds && !shows(line); waited += 2) run(2 * ticks_per_second, input);
        return shows(line);
    }

    const Content& content;
    Scratch folder;
    PlayerFiles player{folder.path()};
    Scores& scores = player.scores;
    Display display = Display::offscreen(160, 90);
    View view = fit_layout(display.size());
    TexturePool pool{display, reader_of(content)};
    Renderer renderer{display, pool};
    DrawList list;
    Audio audio{reader_of(content), false};
    Devices devices;
    SceneStack stack{{content, audio, devices, &player}, pool};
};

}  // namespace turncoat
