// What the options, Practice's aids and a second player change in the picture of a World.
#include "game/draw/player_colours.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/turning.hpp"
#include "platform/image/recolour.hpp"
#include "view/colour_vision.hpp"
#include "view/effects/palette.hpp"
#include "view/play_view_fixture.hpp"
#include "view/replay_art_fallback.hpp"

namespace turncoat {
namespace {

constexpr Vec2 middle{240, 300};

int pixels_changed(Bitmap before, Bitmap after) {
    int changed = 0;
    for (std::size_t i = 0; i < before.pixels().size(); ++i) changed += before.pixels()[i] == after.pixels()[i] ? 0 : 1;
    return changed;
}

/// The most pixels that the events change in any of the frames that follow. They are compared with a view that misses
/// them.
int trace_of(const std::vector<Event>& events, PlayViewFixture& show) {
    PlayView undisturbed(show.services, show.textures, show.content.gameplay, show.world);
    show.play.jump(show.world);
    undisturbed.jump(show.world);
    int most = 0;
    for (int tick = 0; tick < 20; ++tick) {
        show.world.step({});
        undisturbed.observe(show.world);
        for (const Event& event : tick == 0 ? events : std::vector<Event>()) show.world.report(event);
        show.play.observe(show.world);
        if (tick % 4 != 1) continue;
        const Bitmap disturbed = show.picture();
        show.display.clear(backdrop);
        undisturbed.draw({show.renderer, show.list, show.view}, show.world);
        most = std::max(most, pixels_changed(disturbed, show.display.picture()));
    }
    return most;
}

void turn_everything_down(PlayViewFixture& show) {
    for (const auto option : {&Options::shake, &Options::flashes, &Options::particles}) show.set(option, 0);
}

std::optional<Vec2> impact_of(PlayViewFixture& show, std::string_view kind, Vec2 from_flagship, Vec2 velocity,
                              PlayerIndex seat = 0) {
    show.fire(kind, show.world.flagship(seat)->position + from_flagship, velocity);
    return point_of_impact(show.world, show.world.objects.all<Bullet>().back());
}

bool hud_shows(PlayViewFixture& show, std::string_view line) {
    show.play.draw({show.renderer, show.list, show.view}, show.world);
    return std::ranges::any_of(show.list.in_order(), [&](const DrawList::Item& item) {
        return item.caption && show.list.text_of(*item.caption) == line;
    });
}

Triple mean_colour(Bitmap picture) {
    Triple sum{};
    for (const Pixel pixel : picture.pixels()) {
        const Colour colour = channels_of(pixel);
        const std::array channels{colour.red, colour.green, colour.blue};
        for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += static_cast<float>(channels[i]);
    }
    for (float& level : sum) level /= static_cast<float>(picture.pixels().size());
    return sum;
}

bool is_hostile(const BulletKind& kind) {
    constexpr std::array plain{"orb", "needle", "kite", "heavy", "pellet", "prism", "burr", "comet", "lance"};
    return std::ranges::count(plain, kind.name) > 0 || kind.name.ends_with("-orb") || kind.name.ends_with("-pellet");
}

/// Looks under a palette, each as the mean of its own pixels.
struct Swatches : SceneFixture {
    Swatches() {
        pool.set_scale(1);
        HullSet preload;
        for (const HullKind& hull : definitions.hulls) {
            if (hull.turnable() && !hull.name.starts_with("classic")) preload.insert(hulls.emplace_back(&hull));
        }
        load_sprites(content.gameplay, preload, content, textures, 1, 2);
        pool.finish();
    }

    Triple of(const SpriteDef& look, Layer layer, std::string_view palette, int players = 1) {
        const ColourBlindFilter scheme(definitions, textures, players);
        const auto on = [&](Colour ground) {
            display.clear(ground);
            list.reset();
            list.add({look, display.size() / 2, {}, layer});
            scheme.apply(list, palette);
            renderer.draw(list, {{}, 1, {{}, display.size()}});
            return mean_colour(display.picture());
        };
        const Triple on_black = on(Colour::rgb(0));
        const float cover = 1 - (on(Colour::rgb(0xffffff))[0] - on_black[0]) / 255;
        REQUIRE(cover > 0);
        return {on_black[0] / cover, on_black[1] / cover, on_black[2] / cover};
    }

    std::vector<Triple> of_bullets(bool hostile, std::string_view palette) {
        std::vector<Triple> all;
        for (const BulletKind& kind : definitions.bullets) {
            if (kind.name == "classic-shot" || is_hostile(kind) != hostile) continue;
            all.push_back(of(kind.look, hostile ? layers::hostile_bullets : layers::shots, palette));
        }
        return all;
    }

    std::vector<Triple> of_pickups(std::string_view palette) {
        std::vector<Triple> all;
        all.reserve(definitions.pickups.size());
        for (const PickupKind& kind : definitions.pickups) all.push_back(of(kind.look, layers::pickups, palette));
        return all;
    }

    const Definitions& definitions = *content.gameplay.definitions;
    std::vector<const HullKind*> hulls;
    TexturePool::Scope textures = pool.open_scope();
};

/// Each stage's, early on and at its boss.
std::vector<Triple> grounds() {
    SceneFixture fixture;
    fixture.pool.set_scale(0.05f);
    std::vector<Triple> all;
    for (const StageDef* stage : find_named(fixture.content.gameplay.definitions->modes, "campaign")->stages) {
        TexturePool::Scope textures = fixture.pool.open_scope();
        Background scenery(fixture.content.scenery(*stage), textures, fixture.audio);
        fixture.pool.finish();
        for (const float scrolled : {500.0f, 2000.0f, 3500.0f, 1e5f}) {
            scenery.scroll({scrolled}, {scrolled});
            fixture.list.reset();
            scenery.draw(fixture.list);
            fixture.display.clear(backdrop);
            fixture.renderer.draw(fixture.list, {{0, -60}, 1.0f / 3, {{}, fixture.display.size()}});
            all.push_back(mean_colour(fixture.display.picture()));
        }
    }
    return all;
}

float least_difference(const Vision& vision, const std::vector<Triple>& these, const std::vector<Triple>& those) {
    float least = 1000;
    for (const Triple& one : these) {
        for (const Triple& other : those) least = std::min(least, vision.difference(one, other));
    }
    return least;
}

}  // namespace

TEST_CASE("a bullet is a threat if it would soon hit a flagship that stood still, and then it does") {
    PlayViewFixture show({.players = 2});
    CHECK_FALSE(impact_of(show, "orb", {8, -90}, {0, 3}));
    CHECK_FALSE(impact_of(show, "orb", {0, -30}, {0, -3}));
    CHECK_FALSE(impact_of(show, "orb", {0, -30}, {}));
    CHECK_FALSE(impact_of(show, "orb", {0, -400}, {0, 3}));
    CHECK(impact_of(show, "lance", {0, -400}, {0, 3}));
    CHECK_FALSE(impact_of(show, "lance", {20, -400}, {0, 3}));

    const std::optional<Vec2> impact = impact_of(show, "orb", {4, -90}, {0, 3}, 1);
    REQUIRE(impact);
    for (int tick = 0; tick < threat_ticks && show.world.fleets[1].life == FlagshipStatus::flying; ++tick) show.step();
    CHECK(show.world.fleets[0].life == FlagshipStatus::flying);
    CHECK(show.world.fleets[1].life == FlagshipStatus::struck);
    CHECK(within(impact.value_or(Vec2{}), show.world.flagship(1)->position, 8));
}

TEST_CASE("each aid shows as soon as it is asked for, and only where there is something to show") {
    PlayViewFixture show;
    const auto added_by = [&](PracticeOverlay aids) {
        show.play.set_aids({});
        const Bitmap plain = show.picture();
        show.play.set_aids(aids);
        return pixels_changed(plain, show.picture());
    };
    const int flagship_alone = added_by({.hitboxes = true});
    CHECK(flagship_alone > 0);
    show.fire("heavy", middle, {3, 0});
    CHECK(added_by({.hitboxes = true}) > flagship_alone);
    CHECK(added_by({.threats = true}) == 0);
    show.fire("orb", show.world.flagship(0)->position - Vec2{0, 100}, {0, 3});
    const std::uint64_t hash = show.world.hash();
    CHECK(added_by({.threats = true}) > 0);
    CHECK(show.world.hash() == hash);
}

TEST_CASE(
    "with shake, flashes and particles at 0 the largest blasts change no pixel, and each alone brings some back") {
    PlayViewFixture show;
    const HullKind* boss = find_named(show.world.definitions().hulls, "corvette");
    std::vector<Event> blasts;
    for (const EventKind kind : {EventKind::kill, EventKind::death, EventKind::hit, EventKind::graze, EventKind::blast,
                                 EventKind::attack_ended, EventKind::power_up}) {
        blasts.push_back({.kind = kind, .position = middle, .size = 60, .hull = boss});
    }
    turn_everything_down(show);
    CHECK(trace_of(blasts, show) == 0);
    for (const auto option : {&Options::shake, &Options::flashes, &Options::particles}) {
        turn_everything_down(show);
        show.set(option, 100);
        CHECK(trace_of(blasts, show) > 10);
    }
}

TEST_CASE("with everything at 0, what a player must know still shows") {
    PlayViewFixture show;
    turn_everything_down(show);
    for (const EventKind kind : {EventKind::struck, EventKind::flag_raised, EventKind::sacrifice, EventKind::stolen}) {
        CHECK(trace_of({{kind, middle, 140}}, show) > 10);
    }
    const Bitmap clear = show.picture();
    show.fire("lance", {100, 50}, {0, 3});
    CHECK(pixels_changed(clear, show.picture()) > 40);
    CHECK(trace_of({{EventKind::boss_warning, middle}}, show) > 100);
}

TEST_CASE("with flashes at 0 a chain of large kills and sacrifices makes no flash, and a hit ship does not light up") {
    PlayViewFixture show;
    const auto flashes_at = [&](int percent) {
        show.set(&Options::flashes, percent);
        show.play.jump(show.world);
        show.photometer = FlashMeter();
        for (int tick = 0; tick < 90; ++tick) {
            show.world.step({});
            if (tick % 25 == 0) {
                destroy(show.world, show.launch("bulwark", middle, {.worthless = true}), 0);
                show.world.report({EventKind::sacrifice, middle, 140});
            }
            show.play.observe(show.world);
            if (tick % 3 == 0) show.measure();
        }
        return show.photometer.most_flashes();
    };
    CHECK(flashes_at(100) >= 1);
    CHECK(flashes_at(0) == 0);

    Ship& wasp = show.launch("wasp", {100, 100});
    const Bitmap unhit = show.picture();
    hurt_enemy(show.world, wasp, 1, 0);
    CHECK(pixels_changed(unhit, show.picture()) == 0);
    show.set(&Options::flashes, 100);
    const Bitmap lit = show.picture();
    wasp.appearance = {};
    CHECK(pixels_changed(lit, show.picture()) > 0);
}

TEST_CASE("with flashes at 0 lightning holds still, and a ship that is made of light still shows") {
    SceneFixture fixture;
    TexturePool::Scope textures = fixture.pool.open_scope();
    const Definitions& definitions = *fixture.content.gameplay.definitions;
    Screen gorge(fixture.content.scenery(*find_named(definitions.stages, "gorge")), textures, fixture.audio);
    const WidgetRef first_bolt = gorge["lightning"].children().front();
    const Widget& bolt = first_bolt.widget();
    for (int tick = 0; tick < 20; ++tick) gorge.update();
    CHECK(bolt.look.tint != bolt.design().look.tint);
    PulsingWidgets(gorge.root()).soften(0);
    CHECK(bolt.look.tint == bolt.design().look.tint);

    fixture.list.add({find_named(definitions.hulls, "mirage-image")->look(Side::hostile)});
    FlashReducer(definitions).soften(fixture.list, 0);
    CHECK(fixture.list.in_order().size() == 1);
}

TEST_CASE("half of the particles leaves half of a burst") {
    Particles burst;
    for (int i = 0; i < 40; ++i) burst.add(ParticleCategory::debris, {.look = {.image = Name("spark")}});
    DrawList list;
    burst.draw(list, 0, {.particles = 0.5f});
    CHECK(list.in_order().size() >= 19);
    CHECK(list.in_order().size() <= 21);
}

TEST_CASE("dimming and a palette show with no tick between, and dimming leaves bullets as they were") {
    PlayViewFixture show;
    show.play.jump(show.world);
    for (int i = 0; i < 4; ++i) show.fire("heavy", field.centre(), {});
    const auto ground = [&] { return show.picture().row(20)[60]; };
    const auto bullet = [&] { return channels_of(show.picture().row(45)[80]); };
    const Pixel bright = ground();
    const Colour pink = bullet();
    show.set(&Options::dimming, 50);
    CHECK(luminance(ground()) < luminance(bright));
    CHECK(ground() != premultiplied(backdrop));
    show.set(&Options::dimming, 100);
    CHECK(ground() == premultiplied(backdrop));
    CHECK(bullet().red > pink.red * 0.9f);

    CHECK(pink.blue > pink.green);
    show.set(&Options::palette, "deutan");
    CHECK(bullet().green > bullet().blue + 30);
}

TEST_CASE("no stage's own bullets share a hue with its ground, with friendly shots in any livery, or with pickups") {
    constexpr Vision full{"standard", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}};
    const auto degrees_apart = [&](Triple one, Triple other) {
        const auto hue = [&](Triple colour) { return bearing({full.see(colour)[1], full.see(colour)[2]}); };
        return std::abs(turn_between(hue(one), hue(other)));
    };
    constexpr std::array colours{"flare", "glass", "bolt", "copper", "ice", "plasma", "wax"};
    Swatches swatches;
    const std::vector<Triple> ground = grounds();
    const std::size_t places = ground.size() / colours.size();
    for (std::size_t stage = 0; stage < colours.size(); ++stage) {
        const std::string name = std::string(colours.at(stage)) + "-orb";
        INFO(name);
        const Triple bullet =
            swatches.of(find_named(swatches.definitions.bullets, name)->look, layers::hostile_bullets, full.name);
        std::vector<Triple> others = swatches.of_bullets(false, full.name);
        std::ranges::copy(swatches.of_pickups(full.name), std::back_inserter(others));
        std::ranges::copy(std::span(ground).subspan(stage * places, places), std::back_inserter(others));
        for (const ShipClass& ship_class : swatches.definitions.expedition.classes) {
            const Colour dye = dyed(palette::cyan, ship_class.bonuses.back().livery);
            // White has no hue to share.
            if (ship_class.bonuses.back().livery != Recolour::white)
                others.push_back(
                    {static_cast<float>(dye.red), static_cast<float>(dye.green), static_cast<float>(dye.blue)});
        }
        float least = 180;
        for (const Triple other : others) least = std::min(least, degrees_apart(bullet, other));
        CHECK(least > 25);
    }
}

TEST_CASE("under each palette its player can tell bullets, shots, pickups, friends, foes and the ground apart") {
    Swatches swatches;
    const std::vector<Triple> ground = grounds();
    for (const Vision& vision : dichromacies) {
        INFO(vision.name);
        const auto bullets = swatches.of_bullets(true, vision.name);
        const auto shots = swatches.of_bullets(false, vision.name);
        const auto pickups = swatches.of_pickups(vision.name);
        float sides = 1000;
        float sides_of_two = 1000;
        float seats = 1000;
        for (const HullKind* hull : swatches.hulls) {
            const auto look = [&](Side side, PlayerIndex seat, int players) {
                return swatches.of(look_of(*hull, side, seat), layers::ships, vision.name, players);
            };
            const Triple foe = look(Side::hostile, 0, 1);
            const std::vector friends{look(Side::friendly, 0, 2), look(Side::friendly, 1, 2)};
            sides = std::min(sides, vision.difference(look(Side::friendly, 0, 1), foe));
            sides_of_two = std::min(sides_of_two, least_difference(vision, friends, {foe}));
            seats = std::min(seats, vision.difference(friends[0], friends[1]));
        }
        CHECK(least_difference(vision, bullets, shots) > 40);
        CHECK(least_difference(vision, bullets, pickups) > 50);
        CHECK(least_difference(vision, bullets, ground) > 40);
        CHECK(least_difference(vision, shots, pickups) > 30);
        CHECK(least_difference(vision, shots, ground) > 35);
        CHECK(least_difference(vision, pickups, ground) > 13);
        CHECK(sides > 17);
        CHECK(sides_of_two > 12);
        CHECK(seats > 6);
    }
}

TEST_CASE("the HUD shows each of two players' own charge, fleet and fate") {
    PlayViewFixture show({.players = 2});
    show.world.fleets[0].charge = 57;
    show.world.fleets[1].charge = 81;
    turn(show.world, show.launch("gnat", middle), 1);
    for (int tick = 0; tick < 30; ++tick) show.step();
    for (const char* line : {"PLAYER 1", "PLAYER 2", "57", "81", "0 / 4", "1 / 4", "Gnat"})
        CHECK(hud_shows(show, line));
    CHECK_FALSE(hud_shows(show, "OUT OF LIVES"));

    show.world.fleets[1].life = FlagshipStatus::absent;
    show.world.fleets[1].lives = 0;
    show.step();
    for (const Vec2 window : {Vec2{1280, 720}, Vec2{640, 480}, Vec2{720, 1280}}) {
        show.view = fit_layout(window);
        for (const char* line : {"57", "81", "OUT OF LIVES", "Daybreak Harbour"}) CHECK(hud_shows(show, line));
    }
}

TEST_CASE("the tutorial is not called a stage") {
    PlayViewFixture show({.mode = "tutorial"});
    CHECK(hud_shows(show, "TUTORIAL"));
    CHECK_FALSE(hud_shows(show, "of 1"));
}

}  // namespace turncoat
