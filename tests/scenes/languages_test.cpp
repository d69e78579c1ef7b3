// Every screen in every language: on a desktop wide and upright, and on four phones. With TURNCOAT_SHEETS set to a
// folder, it leaves pictures there, and with TURNCOAT_LANGUAGE set to a code it tries only that language.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>

#include "content/text/story_lines.hpp"
#include "net/match.hpp"
#include "scenes/tour.hpp"
#include "support/fake_page.hpp"
#include "ui/display_names.hpp"
#include "ui/overlays/error_overlay.hpp"
#include "ui/overlays/toast.hpp"
#include "ui/story_layout.hpp"
#include "view/expedition/cards.hpp"
#include "view/expedition/choice_view.hpp"

namespace turncoat {

void Tour::menus() {
    for (const char* page : {"menu.modes", "menu.training", "menu.extras"}) {
        visit(title_scene({}));
        enter(page);
        walk(&MenuInput::down, 6);
    }
    visit(title_scene({}));
    walk(&MenuInput::down, 8);
    player.progress.update("", [](Progress& progress) { progress.tutorial_offered = false; });
    visit(title_scene({}));
    walk(&MenuInput::back, 1);
    for (const int players : {1, 2}) {
        visit(ship_select_scene({.players = players}));
        for (int row = 0; row < 3; ++row) {
            walk(&MenuInput::right, 5);
            walk(&MenuInput::down, 1);
        }
    }
    visit(options_scene());
    for (int page = 0; page < 5; ++page) {
        walk(&MenuInput::down, 8);
        walk(&MenuInput::extra, 1);
        photograph();
    }
    visit(controls_scene());
    walk(&MenuInput::right, 3);
    walk(&MenuInput::down, 16);
    walk(&MenuInput::confirm, 1);
    photograph();
    visit(player_files_scene());
    visit(file_scene({player.replays.list().front().path}));
    visit(delete_scene({"patrol.replay"}));
    visit(reset_scene(content.strings["options.reset-loss"], {}));
    visit(end_run_scene({}));
    for (const char* purpose : {"score", "replay", "player"}) visit(name_scene(purpose, {}, "太郎"));
    for (const char* purpose : {"seed", "code"}) visit(code_scene(purpose, {}, "太郎"));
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
    watch_play({.options = {.mode = "practice", .difficulty = "insane", .stage = 1}}, 1, 1);
    pause();
    watch_play({.options = {.mode = "boss-rush"}, .pilot = "expert"}, 12, 1);
    view = fit_layout({1280, 720});
    drag({640, 300}, {650, 300});
    look();
    photograph();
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

// Each kind of choice, as a run that never fights would meet it.
void Tour::expedition() {
    TexturePool::Scope textures = pool.open_scope();
    const Services services{{content, &player}, audio, devices};
    const ExpeditionArt art(content, textures);
    ChoiceView choices(services, textures, art, true);
    on_top = [&](const DrawContext& frame) {
        frame.list.reset();
        choices.add_to(frame);
        frame.renderer.draw(frame.list, frame.view);
    };
    std::set<Question> asked;
    for (std::uint64_t seed = 1; asked.size() < 4; ++seed) {
        REQUIRE(seed < 40);
        World world(content.gameplay.definitions, {.mode = "expedition", .seed = seed});
        for (std::size_t answers = 0; world.result == Result::running && world.expedition()->stops_done < 4;) {
            world.fleets[0].safe.extend_to(2);
            const Choice* choice = world.choice();
            const bool answering = choice != nullptr && choice->listening();
            if (answering && asked.insert(choice->question).second) {
                choices.observe(world);
                pool.finish();
                look();
                photograph();
            }
            world.step(
                {{answering ? PlayerInput::choosing((seed + ++answers) % choice->options.size()) : PlayerInput{}}});
            if (world.stage.held()) break;
        }
    }
    on_top = {};
}

void Tour::online() {
    std::unique_ptr<net::Match> other;
    const auto pass = [&](int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            network.tick();
            other->receive();
            other->send();
            run(1);
        }
        look();
        photograph();
    };
    other = std::make_unique<net::Match>(network.host("code", false), "code", content.gameplay,
                                         net::Member{.name = "Wilhelmina"},
                                         net::Proposal{.options = {.mode = "expedition"}}, true);
    open(online_scene());
    pass(3);
    walk(&MenuInput::down, 4);
    open(online_scene({"code"}));
    other->signal(0);
    other->set_ready(true);
    pass(10);
    other->signal(6);
    pass(2);
    walk(&MenuInput::down, 6);

    other->propose({.options = {.mode = "endless"}});
    other->set_ready(true);
    pass(3);
    press(&MenuInput::confirm);
    pass(3);
    other->begin_run().set_activity(net::Activity::paused);
    pass(10);
    network.cut = true;
    pass(3 * ticks_per_second);
    CHECK(stack.name() == "parted");
    other.reset();
    visit(online_scene());
    press(&MenuInput::confirm);
    run(2);
    look();
    photograph();
    quit();
}

void Tour::overlays() {
    Toast toast(content, pool, audio);
    ErrorOverlay notice(content, pool, audio);
    on_top = [&](const DrawContext& frame) {
        toast.draw(frame);
        notice.draw(frame);
    };
    for (const std::string& key : content.strings.keys()) {
        if (!key.starts_with("toast.")) continue;
        const std::string& words = content.strings[key];
        toast.show({Toast::Tone::good, key.ends_with("meaning") ? "" : words, key.ends_with("meaning") ? words : ""});
        toast.update();
        pool.finish();
        look();
    }
    photograph();
    while (!toast.empty()) toast.update();
    notice.show_mistake("ships/dart.toml:3: unknown key 'helth'; did you mean 'health'?");
    notice.update();
    look();
    photograph();
    on_top = {};
}

// A short run earns few of the classes' bonuses, and meets few of the twists.
void Tour::expedition_banners() {
    const ExpeditionRules& rules = definitions().expedition;
    std::vector<std::string> banners;
    for (const ShipClass& ship_class : rules.classes) {
        for (const Boon& bonus : ship_class.bonuses) {
            banners.push_back(fill_placeholders(content.strings["expedition.class-rose"],
                                                {{"name", title_in(content, "classes", ship_class.name)},
                                                 {"hulls", std::to_string(ShipClass::needs.back())},
                                                 {"rule", note_on(content, "class-notes", bonus.name)}}));
        }
    }
    for (const Boon& twist : rules.twists) {
        banners.push_back(fill_placeholders(content.strings["expedition.twist"],
                                            {{"name", title_in(content, "twists", twist.name)},
                                             {"rule", note_on(content, "twist-notes", twist.name)}}));
    }
    int tried = 0;
    for_each_text(content.screen("expedition-hud").root, [&](const LayoutNode& node) {
        if (node.name != "words") return;
        for (const std::string& banner : banners) try_words(banner, node);
        ++tried;
    });
    CHECK(tried == 2);
}

void Tour::what_is_seldom_shown() {
    for (const std::string& path : content.files.list("screens", ".tmx")) {
        // A designer's tools have no screens for thumbs.
        if (path.starts_with("screens/thumb/") != on_phone()) continue;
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
    try_tables("lobby", "note", {"link-faults.", "lobby.router-", "lobby.turned", "lobby.copied", "flagships."});
    try_tables("lobby", "said", {"quick-signals."});
    try_tables("parted", "why", {"link-faults."});
    try_tables("online", "note", {"online.no-", "online.router-", "online.paste-", "online.game-"});
    try_tables("lesson", "task", {"tasks."});
    try_tables("lesson", "title", {"lessons."});
    try_tables("choice", "story", {"signal-scenes.", "question-notes."});
    try_tables("choice", "title", {"upgrades.", "replies.", "answers."});
    try_tables("hud", "talent", {"recruits.", "aces."});
    try_tables("choice", "note", {"upgrade-notes.", "reply-notes.", "answer-notes.", "class-notes."});
    try_tables("practice", "hull-talent", {"recruits.", "aces."});
    expedition_banners();
    TexturePool::Scope textures = pool.open_scope();
    Screen story(content.screen("story"), textures, audio);
    const std::vector<WidgetRef> rows = story["rows"].children();
    const LayoutNode& row = rows.front()["speech"].widget().design();
    for (const std::string& key : content.strings.keys()) {
        if (!key.starts_with("story.") && !key.starts_with("endings.") && !key.starts_with("credits.")) continue;
        const std::vector<StoryLine> lines = lay_out_page(content.strings[key], pool.fonts(), row, rows.size());
        if (lines.size() > rows.size()) audit.faults.insert(key + " has too many lines");
        for (const StoryLine& line : lines) try_words(line.words, row);
    }
    for (const std::string& key : content.strings.keys()) {
        if (!pool.fonts().missing_letters(content.strings[key]).empty())
            audit.faults.insert(key + " has letters that no font has");
    }
}

void Tour::all() {
    menus();
    lists();
    story();
    play();
    expedition();
    online();
    overlays();
    what_is_seldom_shown();
    // Some words end with an ellipsis of their own.
    audit.cut_short.erase(fill_placeholders(content.strings["partner.waiting"], {{"value", "Wilhelmina"}}));
    for (const std::string& words : audit.cut_short) {
        const auto ends_so = [&](const std::string& key) { return content.strings[key].ends_with(words); };
        if (std::ranges::none_of(content.strings.keys(), ends_so)) audit.faults.insert("'" + words + "' is cut short");
    }
    audit.faults.merge(phone_audit.faults);
    CHECK(audit.seen.size() > 600);
    CHECK_MESSAGE(audit.faults.empty(),
                  fmt::format("\n{}: {}", content.language, fmt::join(audit.faults, "\n" + content.language + ": ")));
}

namespace {

void tour_each_language(ScreenSet screens) {
    const Content brief(shipped_content().files.with({"brief",
                                                      {{"expedition.toml", "version = 1\npatrol = 60\nconvoy = 60"},
                                                       {"rules.toml", "version = 1\nflagship.lives = 1"}}}));
    const char* only = std::getenv("TURNCOAT_LANGUAGE");
    for (const Language& language : shipped_content().languages()) {
        if (only != nullptr && language.code != only) continue;
        const Content content(brief, language.code, screens);
        FakePage page;
        FakeNetwork network;
        Tour tour(content, &page, network);
        tour.all();
        if (screens == ScreenSet::thumb) CHECK(tour.phone_audit.targets_seen > 1000);
    }
}

}  // namespace

TEST_CASE("in every language, no screen has text that overflows, overlaps, is too small or lacks a letter" *
          doctest::test_suite("slow")) {
    tour_each_language(ScreenSet::desktop);
}

TEST_CASE("on a phone, in every language, no target is too small for a thumb and no text for the eye" *
          doctest::test_suite("slow")) {
    tour_each_language(ScreenSet::thumb);
}

}  // namespace turncoat
