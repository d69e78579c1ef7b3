// Every screen in every language, wide and upright. With TURNCOAT_SHEETS set to a folder, it leaves pictures there,
// and with TURNCOAT_LANGUAGE set to a code it tries only that language.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>

#include "content/text/story_lines.hpp"
#include "core/file.hpp"
#include "scenes/recorded.hpp"
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "scenes/text_audit.hpp"
#include "ui/text_layout.hpp"

namespace turncoat {
namespace {

using MenuKey = bool MenuInput::*;

const char* sheets() {
    return std::getenv("TURNCOAT_SHEETS");
}

Progress everything_found(const Definitions& definitions) {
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
    if (node.type == LayoutNode::Type::text) visit(node);
    for (const LayoutNode& child : node.children) for_each_text(child, visit);
}

struct Tour : SceneFixture {
    explicit Tour(const Content& shown) : SceneFixture(shown, sheets() ? Vec2{1274, 540} : Vec2{160, 90}) {
        player.progress.update("", [this](Progress& progress) { progress.add(everything_found(definitions())); });
        scores.add({"campaign", "normal", "kestrel", "", 1, definitions().rules.score.ruleset},
                   {.points = 12'345'678, .stage = 6, .date = "2027-01-01", .name = "太郎 김철수"});
        player.replays.store(idle_replay(30), ReplayCategory::latest);
    }

    const Definitions& definitions() const { return *content.gameplay.definitions; }

    void look() {
        for (const Vec2 size : {Vec2{160, 90}, Vec2{54, 90}}) {
            const View frame = fit_layout(size);
            // What is drawn at another scale is the field, where figures fly about.
            renderer.observer = [&](DrawList& drawn, const View& at) {
                if (at.scale == frame.scale) audit.inspect(drawn, at, pool);
            };
            stack.draw({.renderer = renderer, .list = list, .view = frame, .entrances = false});
        }
        renderer.observer = {};
    }

    void photograph() {
        if (sheets() == nullptr) return;
        for (const Vec2 size : {Vec2{960, 540}, Vec2{304, 540}}) {
            View frame = fit_layout(size);
            const Vec2 corner{size.x > size.y ? 0.0f : 970.0f, 0};
            frame = {frame.origin + corner, frame.scale, {corner, corner + size}};
            if (corner.x == 0) display.clear(backdrop);
            stack.draw({.renderer = renderer, .list = list, .view = frame, .entrances = false});
        }
        display.save_png(from_utf8(sheets()) / fmt::format("{}-{:02}.png", content.language, ++photographs));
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
        audit.check_size(words, fit_to_box(wrapped, words, pool.fonts(), node));
    }

    void menus();
    void lists();
    void story();
    void play();
    void what_is_seldom_shown();

    TextAudit audit;
    int photographs = 0;
};

void Tour::menus() {
    for (const char* page : {"menu.modes", "menu.training", "menu.extras"}) {
        visit(title_scene({}));
        enter(page);
        walk(&MenuInput::down, 6);
    }
    visit(title_scene({}));
    walk(&MenuInput::down, 8);
    for (const int players : {1, 2}) {
        visit(ship_select_scene({.players = players}));
        for (int row = 0; row < 3; ++row) {
            walk(&MenuInput::right, 5);
            walk(&MenuInput::down, 1);
        }
    }
    visit(title_options_scene());
    for (int page = 0; page < 5; ++page) {
        walk(&MenuInput::down, 8);
        walk(&MenuInput::extra, 1);
        photograph();
    }
    visit(controls_scene());
    walk(&MenuInput::right, 3);
    walk(&MenuInput::down, 3);
    walk(&MenuInput::confirm, 1);
    visit(reset_scene(content.strings["options.reset-loss"], {}));
    visit(end_run_scene({}));
    for (const char* purpose : {"score", "replay", "seed"}) visit(name_scene(purpose, {}, "太郎"));
    visit(expedition_scene({.mode = "expedition"}));
    for (int row = 0; row < 5; ++row) {
        walk(&MenuInput::right, 10);
        walk(&MenuInput::down, 1);
    }
    visit(tutorial_complete_scene({}));
}

void Tour::lists() {
    visit(records_scene({}));
    walk(&MenuInput::right, 8);
    visit(replays_scene());
    visit(mods_scene());
    visit(modes_scene({&definitions().modes.front()}, {}));
    visit(music_room_scene());
    walk(&MenuInput::down, 12);
    visit(hangar_scene());
    walk(&MenuInput::extra, 2);
    walk(&MenuInput::right, 42);
    photograph();
    visit(logbook_scene());
    for (int page = 0; page < 5; ++page) {
        for (int leaf = 0; leaf < 15; ++leaf) {
            look();
            press(&MenuInput::down, 4);
        }
        photograph();
        walk(&MenuInput::right, 1);
    }
    visit(practice_scene({}));
    walk(&MenuInput::right, 7);
    walk(&MenuInput::down, 2);
    walk(&MenuInput::confirm, 1);
    photograph();
    walk(&MenuInput::down, 3);
    walk(&MenuInput::confirm, 1);
    photograph();
    walk(&MenuInput::right, 12);
    walk(&MenuInput::back, 1);
    walk(&MenuInput::down, 4);
}

void Tour::story() {
    const World world(content.gameplay.definitions, {});
    for (const StoryPage page : {StoryPage::before_stage, StoryPage::ending, StoryPage::credits})
        visit(story_scene(content, world, page));
}

void Tour::play() {
    watch_play({.options = {.players = 2}}, 2, 2);
    pause();
    watch_play({.options = {.mode = "tutorial"}}, 2, 2);
    pause();
    watch_play({.options = {.mode = "boss-rush"}, .pilot = "expert"}, 12, 1);
    watch_play({.options = {.mode = "expedition", .seed = 7}}, 1, 1);
    walk(&MenuInput::right, 3);
    watch_play({.options = {.mode = "expedition", .seed = 7}, .pilot = "expert", .fixed_seed = true}, 16, 1);
    pause();
    enter("menu.fleet");
    walk(&MenuInput::right, 5);
    visit(play_scene({.options = {.mode = "classic"}}));
    win_classic();
    run(5 * ticks_per_second);
    look();
    walk(&MenuInput::back, 1);
    photograph();
    watch_play({.options = {.mode = "endless", .difficulty = "insane"}}, 16, 2);
    walk(&MenuInput::back, 1);
    photograph();
    visit(replay_viewer_scene(verified(idle_replay(90)), "太郎"));
    visit(demo_scene(1));
    quit();
}

void Tour::what_is_seldom_shown() {
    for (const std::string& path : content.files.list("screens", ".tmx")) {
        for_each_text(content.screen(stem_of(path)).root, [this](const LayoutNode& node) {
            if (node.text.find('{') == std::string::npos) try_words(node.text, node);
        });
    }
    try_tables("hud", "words", {"radio-"});
    try_tables("hud", "speaker", {"speakers."});
    try_tables("hud", "attack-name", {"attacks."});
    try_tables("hud", "boss-name", {"hulls."});
    try_tables("hud", "stage-title", {"stages."});
    try_tables("hud", "stage-place", {"places."});
    try_tables("lesson", "task", {"tasks."});
    try_tables("lesson", "title", {"lessons."});
    try_tables("choice", "story", {"signal-scenes.", "question-notes."});
    try_tables("choice", "note", {"upgrade-notes.", "reply-notes.", "answer-notes."});
    for (const std::string& key : content.strings.keys()) {
        if (!key.starts_with("story.") && !key.starts_with("endings.")) continue;
        for_each_text(content.screen("story").root, [&](const LayoutNode& node) {
            if (node.name != "speech") return;
            for (const StoryLine& line : story_lines(content.strings[key])) try_words(line.words, node);
        });
    }
    for (const std::string& key : content.strings.keys()) {
        if (!pool.fonts().missing_letters(content.strings[key]).empty())
            audit.faults.insert(key + " has letters that no font has");
    }
}

}  // namespace

TEST_CASE("in every language, no screen has text that overflows, overlaps, is too small or lacks a letter" *
          doctest::test_suite("slow")) {
    const Vfs brief = shipped_content().files.with({"brief",
                                                    {{"expedition.toml", "version = 1\npatrol = 60\nconvoy = 60"},
                                                     {"rules.toml", "version = 1\nflagship.lives = 1"}}});
    const char* only = std::getenv("TURNCOAT_LANGUAGE");
    for (const Language& language : shipped_content().languages()) {
        if (only != nullptr && language.code != only) continue;
        const Content content(brief, language.code);
        Tour tour(content);
        tour.menus();
        tour.lists();
        tour.story();
        tour.play();
        tour.what_is_seldom_shown();
        for (const std::string& words : tour.audit.cut_short) {
            const auto ends_so = [&](const std::string& key) { return content.strings[key].ends_with(words); };
            if (std::ranges::none_of(content.strings.keys(), ends_so))
                tour.audit.faults.insert("'" + words + "' is cut short");
        }
        CHECK(tour.audit.seen.size() > 700);
        CHECK_MESSAGE(
            tour.audit.faults.empty(),
            fmt::format("\n{}: {}", language.code, fmt::join(tour.audit.faults, "\n" + language.code + ": ")));
    }
}

}  // namespace turncoat
