// Opens screens in each size of window, audits their text and targets, and photographs them if asked.
#pragma once

#include <fmt/format.h>

#include <cstdlib>

#include "core/file.hpp"
#include "scenes/recorded.hpp"
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "scenes/text_audit.hpp"
#include "scenes/thumb_audit.hpp"
#include "support/fake_network.hpp"
#include "ui/text_layout.hpp"

namespace turncoat {

using MenuKey = bool MenuInput::*;

inline const char* sheets() {
    return std::getenv("TURNCOAT_SHEETS");
}

inline Progress everything_found(const Definitions& definitions) {
    Progress all{.checkpoint = Checkpoint{4, "normal", "kestrel"}};
    for (const StageDef& stage : definitions.stages) all.stages.insert(stage.name);
    for (const HullKind& hull : definitions.hulls) {
        if (hull.friendly) all.turned[hull.name] = 1234;
        for (const Attack& attack : hull.attacks) all.attacks[{attack.name, "normal"}] = {12, 3, 1000};
    }
    for (const Feat& feat : definitions.expedition.feats) all.feats.insert(feat.name);
    for (const Boon& upgrade : definitions.expedition.upgrades) all.upgrades.insert(upgrade.name);
    for (const Signal& signal : definitions.expedition.signals) all.signals.insert(signal.name);
    all.expeditions.push_back(
        {"2027-01-01", "12345", 9, "normal", "kestrel", true, 15, 1'234'567, {"wasp:ace", "skiff"}});
    return all;
}

void for_each_text(const LayoutNode& node, const auto& visit) {
    if (std::ranges::none_of(node.fittings, &LayoutOverride::shown)) return;
    if (node.type == LayoutNode::Type::text) visit(node);
    for (const LayoutNode& child : node.children) for_each_text(child, visit);
}

struct Tour : SceneFixture {
    Tour(const Content& shown, WebPage* page, FakeNetwork& fake)
        : SceneFixture(shown, sheets() ? Vec2{1274, 553} : Vec2{16, 9}, page, &fake), network(fake) {
        if (sheets()) pool.set_scale(on_phone() ? 0.66f : 0.75f);
        if (on_phone()) devices.expect_touch();
        player.progress.update("", [this](Progress& progress) { progress.add(everything_found(definitions())); });
        scores.add({"campaign", "normal", "kestrel", "", 1, definitions().rules.score.ruleset},
                   {.points = 12'345'678, .stage = 6, .date = "2027-01-01", .name = "太郎 김철수"});
        player.replays.store(idle_replay(30), ReplayCategory::latest);
    }

    const Definitions& definitions() const { return *content.gameplay.definitions; }

    bool on_phone() const { return content.screens == ScreenSet::thumb; }

    std::vector<Vec2> windows() const {
        if (on_phone()) return {{750, 340}, {375, 553}, {390, 720}, {844, 390}};
        return {{960, 540}, {304, 540}};
    }

    void draw(const View& frame) {
        const DrawContext context{.renderer = renderer, .list = list, .view = frame, .entrances = false};
        stack.draw(context);
        if (on_top) on_top(context);
    }

    void look() {
        for (const Vec2 window : windows()) {
            const View frame = fit_layout(window);
            // What is drawn at another scale is the field, where figures fly about.
            renderer.observer = [&](DrawList& drawn, const View& at) {
                if (at.scale == frame.scale) audit.inspect(drawn, at, pool);
                if (at.scale == frame.scale && on_phone()) phone_audit.inspect_text(drawn, window, stack.name());
                drawn.reset();
            };
            draw(frame);
        }
        renderer.observer = {};
    }

    // A tap that misses everything is tried against everything.
    void feel() {
        constexpr Vec2 nowhere{-999, -999};
        if (!on_phone() || stack.name() == "story" || stack.name() == "demo") return;
        for (const Vec2 window : windows()) {
            const std::string scene(stack.name());
            std::vector<Rect> targets;
            Pointer tap{.frame = window,
                        .position = nowhere,
                        .origin = nowhere,
                        .pressed = true,
                        .released = true,
                        .clicked = true,
                        .touch = true,
                        .targets = &targets};
            tap.fingers[0] = {nowhere, nowhere, false, true};
            point(tap);
            phone_audit.inspect_targets(targets, window, scene);
        }
    }

    void photograph() {
        feel();
        if (sheets() == nullptr) return;
        display.clear(Colour::rgb(0x404040));
        Vec2 corner;
        for (const Vec2 window : {windows()[0], windows()[1]}) {
            const View frame = fit_layout(window);
            draw({frame.origin + corner, frame.scale, {corner, corner + window}});
            corner.x += window.x + 10;
        }
        display.save_png(from_utf8(sheets()) /
                         fmt::format("{}-{}{:02}.png", content.language, on_phone() ? "phone-" : "", ++photographs));
    }

    void walk(MenuKey key, int steps) {
        for (int i = 0; i < steps; ++i) {
            press(key);
            look();
        }
    }

    void visit(std::unique_ptr<Scene> scene, int ticks = 1) {
        open(std::move(scene));
        run(ticks);
        look();
        photograph();
    }

    void enter(const char* key) {
        view = fit_layout({1280, 720});
        click(content.strings[key]);
        run(2);
        look();
        photograph();
    }

    void watch_play(const RunConfig& config, int seconds, int every) {
        visit(play_scene(config), 2 * ticks_per_second);
        for (int second = 0; second < seconds; second += every) {
            run(every * ticks_per_second);
            look();
        }
        photograph();
    }

    void pause() {
        stack.interrupt();
        run(2);
        look();
        photograph();
    }

    /// For what a short tour would never meet: each string of those tables, in each text of that name.
    void try_tables(const char* screen, std::string_view piece, std::initializer_list<std::string_view> tables) {
        int tried = 0;
        for_each_text(content.screen(screen).root, [&](const LayoutNode& node) {
            for (const std::string& key : node.name == piece ? content.strings.keys() : std::vector<std::string>()) {
                if (std::ranges::none_of(tables, [&](auto table) { return key.starts_with(table); })) continue;
                try_words(content.strings[key], node);
                ++tried;
            }
        });
        CHECK_MESSAGE(tried > 0, screen, " has no ", piece);
    }

    void try_words(const std::string& words, const LayoutNode& node) {
        std::string wrapped;
        const float fit = fit_to_box(wrapped, words, pool.fonts(), node);
        audit.check_size(words, fit);
        const float size = node.style.size * fit * fit_layout(windows()[0]).scale;
        if (on_phone() && size < least_text)
            audit.faults.insert(fmt::format("{}: '{}' would be {:.1f} px high", node.name, words, size));
    }

    void menus();
    void lists();
    void story();
    void play();
    void expedition();
    void online();
    void overlays();
    void expedition_banners();
    void what_is_seldom_shown();
    void all();

    FakeNetwork& network;
    TextAudit audit;
    ThumbAudit phone_audit;
    std::function<void(const DrawContext&)> on_top;
    int photographs = 0;
};

}  // namespace turncoat
