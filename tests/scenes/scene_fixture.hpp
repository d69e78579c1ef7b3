// A scene stack with everything it needs, drawn small and off screen, and worked as a player would work it.
#pragma once

#include <string>

#include "platform/audio/audio.hpp"
#include "platform/input/input_system.hpp"
#include "platform/render/renderer.hpp"
#include "scenes/scene_stack.hpp"
#include "session/player_files.hpp"
#include "support/printers.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"
#include "ui/text_layout.hpp"

namespace turncoat {

inline const ScoreTableKey classic_table{"classic", "normal", "classic-player"};

struct SceneFixture {
    explicit SceneFixture(const Content& shown = shipped_content(), Vec2 pixels = {160, 90}, WebPage* in_page = nullptr,
                          net::Network* network = nullptr)
        : content(shown),
          display(Display::offscreen(static_cast<int>(pixels.x), static_cast<int>(pixels.y))),
          stack({{content, &player}, audio, devices, nullptr, in_page, network}, pool) {
        pool.set_scale(view.scale);
        player.progress.update("", [](Progress& progress) { progress.tutorial_offered = true; });
    }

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

    /// From the pause menu's first row.
    void quit_to_title() {
        press(&MenuInput::up);
        press(&MenuInput::confirm);
        press(&MenuInput::down);
        press(&MenuInput::confirm);
    }

    void type(const std::string& text) { run(1, {.menu = {.typed = text}}); }

    /// The mouse at a point of the layout, doing nothing yet.
    Pointer pointer_at(Vec2 point) const {
        return {.frame = view.clip.size(), .position = view.to_pixels(point), .origin = view.to_pixels(point)};
    }

    void point(const Pointer& pointer, int ticks = 1) { run(ticks, {.menu = {.pointer = pointer}}); }

    /// Presses at one point of the layout, and lets go at another.
    void drag(Vec2 from, Vec2 to) {
        Pointer pointer = pointer_at(from);
        pointer.pressed = pointer.held = true;
        pointer.fingers[0] = {pointer.position, pointer.origin, true, true};
        const std::string pressed_on(stack.name());
        point(pointer);
        // As with real devices, a press that changes the scene is never released on the next.
        if (stack.name() != pressed_on) return;

        pointer.position = view.to_pixels(to);
        pointer.pressed = pointer.held = false;
        pointer.released = true;
        pointer.moved = from != to;
        pointer.clicked = from == to;
        pointer.fingers[0] = {};
        point(pointer);
    }

    void click_at(Vec2 point) { drag(point, point); }
    void click(const std::string& line) { click_at(box_of(line).centre()); }
    void click(const std::string& map, std::string_view piece) { click_at(box_of(map, piece).centre()); }

    /// For a line like "‹ Normal ›".
    void click_arrow(const std::string& line, bool forwards) {
        const Rect box = box_of(line);
        click_at({mix(box.min.x, box.max.x, forwards ? 0.9f : 0.1f), box.centre().y});
    }

    void hover(const std::string& line) {
        Pointer pointer = pointer_at(box_of(line).centre());
        pointer.moved = true;
        point(pointer);
    }

    void right_click() { point({.frame = view.clip.size(), .right_pressed = true, .right_held = true}); }
    void wheel(int notches) { point({.frame = view.clip.size(), .wheel = notches}); }

    /// About where the last line with those words is drawn.
    Rect box_of(const std::string& line) {
        const std::string all = words();
        std::optional<Rect> box;
        for (const DrawList::Item& item : list.in_order()) {
            if (!item.caption || list.text_of(*item.caption) != line) continue;
            const TextStyle& style = item.caption->style;
            const Vec2 size = Vec2{pool.fonts().width_of(line, style), style.size} * item.sprite.pose.scale;
            const Vec2 arm = (anchor_point(Anchor::centre) - anchor_point(item.sprite.look.anchor)) * size;
            box = Rect::around(item.sprite.position + rotated(arm, item.sprite.pose.rotation), size / 2);
        }
        REQUIRE_MESSAGE(box.has_value(), "'", line, "' is not among ", all);
        return box.value_or(Rect{});
    }

    /// Where a map has a piece.
    Rect box_of(const std::string& map, std::string_view piece) {
        TexturePool::Scope textures = pool.open_scope();
        return Screen(content.screen(map), textures, audio)[piece].box(viewport_of(view.clip.size()));
    }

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
    Display display;
    View view = fit_layout(display.size());
    TexturePool pool{display, reader_of(content)};
    Renderer renderer{display, pool};
    DrawList list;
    Audio audio{reader_of(content), false};
    InputSystem devices;
    SceneStack stack;
};

}  // namespace turncoat
