// What play looks like, measured in its pixels.
#include "view/effects/effects.hpp"

#include "game/expedition/boons.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/turning.hpp"
#include "pilot/pilot.hpp"
#include "view/play_view_fixture.hpp"

namespace turncoat {
namespace {

Bitmap filled(const Area& area, Pixel colour) {
    Bitmap frame(FlashMeter::width, FlashMeter::height);
    for (int y = area.top; y < area.bottom; ++y) std::fill_n(frame.row(y) + area.left, area.width(), colour);
    return frame;
}

float flashes_of_strobe(const Area& area, int period, Pixel colour = 0xffc0c0c0U,
                        FlashThreshold threshold = general_flash) {
    FlashMeter photometer(threshold);
    for (int tick = 0; tick < 180; ++tick)
        photometer.see(filled(tick % period < period / 2 ? area : Area{}, colour), tick);
    return photometer.most_flashes();
}

// Of a look's own pixels, in greyscale.
float lightness(PlayViewFixture& show, const SpriteDef& look) {
    show.pool.finish();
    const auto light_on = [&](Colour ground) {
        show.display.clear(ground);
        show.list.reset();
        show.list.add({look, {80, 45}});
        show.renderer.draw(show.list, {{}, 1, {{}, show.display.size()}});
        Bitmap frame = show.display.picture();
        float sum = 0;
        for (const Pixel pixel : frame.pixels()) sum += std::pow(luminance(pixel), 1 / 2.2f);
        return sum;
    };
    const float on_black = light_on(Colour::rgb(0));
    const float area = FlashMeter::width * FlashMeter::height - (light_on(Colour::rgb(0xffffff)) - on_black);
    REQUIRE(area > 100);
    return on_black / area;
}

}  // namespace

TEST_CASE("the photometer counts a large strobe's flashes, and not a small one's") {
    CHECK(flashes_of_strobe({35, 35, 55, 55}, 12) == 5);
    CHECK(flashes_of_strobe({35, 35, 55, 55}, 30) == 2);
    CHECK(flashes_of_strobe({35, 35, 40, 40}, 12) == 0);
}

TEST_CASE("a dark red strobe is too dim to be a general flash, and counts as a red one") {
    constexpr Area large{35, 35, 55, 55};
    CHECK(flashes_of_strobe(large, 12, 0xff900000U) == 0);
    CHECK(flashes_of_strobe(large, 12, 0xff900000U, red_flash) == 5);
    CHECK(flashes_of_strobe(large, 12, 0xffffa020U, red_flash) == 0);
}

TEST_CASE("a chain of large kills and sacrifices in one place flashes at most three times in a second") {
    // A kill's fire lingers and evens the light out, so sacrifices alone are the harder case.
    const std::map<int, bool> kills_by_gap{{6, true}, {10, true}, {15, true}, {20, true}, {14, false}, {18, false}};
    for (const auto& chain : kills_by_gap) {
        const auto [gap, kills] = chain;
        CAPTURE(chain.first);
        PlayViewFixture show;
        for (int tick = 0; tick < 130; ++tick) {
            show.world.step({});
            if (tick % gap == 0) {
                if (kills) destroy(show.world, show.launch("bulwark", {240, 300}), 0);
                show.world.report({EventKind::sacrifice, {240, 300}, 140});
            }
            show.play.observe(show.world);
            if (tick % 2 == 0) show.measure();
        }
        CHECK(show.photometer.most_flashes() >= 0.5f);
        CHECK(show.photometer.most_flashes() <= 3);
    }
}

TEST_CASE("in greyscale every ally is lighter than the enemy that it was, and so is a repainted one") {
    PlayViewFixture show;
    show.pool.set_scale(1);
    for (const HullKind& hull : show.world.definitions().hulls) {
        if (!hull.turnable() || hull.look(Side::friendly).image == Name("sprites/classic/player.svg")) continue;
        INFO(hull.name);
        for (const ImageUse& image : show.content.gameplay.images) {
            if (Name(image.path) == hull.look(Side::friendly).image) show.textures.load(image.path);
            if (Name(image.path) != hull.look(Side::hostile).image) continue;
            show.textures.load(image.path);
            show.textures.load(image.path, Recolour::turned, 1);
        }
        const float hostile = lightness(show, hull.look(Side::hostile));
        CHECK(lightness(show, hull.look(Side::friendly)) > hostile + 0.08f);
        CHECK(lightness(show, turned_copy(hull.look(Side::hostile))) > hostile + 0.08f);
    }
}

TEST_CASE("a turning wipes the new livery over the old, and then the fins open") {
    PlayViewFixture show;
    Ship& enemy = show.launch("wasp", {240, 450});
    const Id id = enemy.id();
    const HullKind& wasp = enemy.hull();
    turn(show.world, enemy, 0);
    const auto share_shown = [&](Side side) {
        show.list.reset();
        show.world.objects.find<Ship>(id)->draw(show.list, show.world);
        float share = 0;
        for (const DrawList::Item& item : show.list.in_order()) {
            const Sprite& sprite = item.sprite;
            if (sprite.look.image == wasp.look(side).image && sprite.look.blend == Blend::alpha) {
                share += sprite.crop.size().x * sprite.crop.size().y;
            }
        }
        return share;
    };
    const auto fins = [&] { return show.world.objects.find<Ship>(id)->appearance.unfolded(1); };

    for (int tick = 0; tick < Appearance::wipe_ticks / 3; ++tick) show.step();
    CHECK(share_shown(Side::friendly) == about(1.0f / 3));
    CHECK(share_shown(Side::hostile) == about(2.0f / 3));
    CHECK(fins() == 0);
    for (int tick = 0; tick < 40; ++tick) show.step();
    CHECK(share_shown(Side::friendly) >= 1);
    CHECK(share_shown(Side::hostile) == 0);
    CHECK(fins() == 1);
}

TEST_CASE("a flagship banks into a turn and levels out, and no hash knows of it") {
    PlayViewFixture show;
    Input left;
    left.seats[0].steer({-1, 0});
    for (int tick = 0; tick < 20; ++tick) show.step(left);
    Appearance& appearance = show.world.flagship(0)->appearance;
    CHECK(appearance.bank == -1);
    for (int tick = 0; tick < 20; ++tick) show.step();
    CHECK(appearance.bank == 0);

    const std::uint64_t hash = show.world.hash();
    appearance = {.bank = 1, .turned = 0, .fired = 0};
    CHECK(show.world.hash() == hash);
}

TEST_CASE("play stands still for a moment when a life is lost, and not for a small kill") {
    PlayViewFixture show;
    const Ship& wasp = show.launch("wasp", {240, 300});
    CHECK(hit_stop(std::array{wasp.event(EventKind::kill)}) == 0);
    CHECK(hit_stop(std::array{wasp.event(EventKind::death)}) > 0);
}

TEST_SUITE("slow") {
    TEST_CASE(
        "no second of the campaign on insane has over three large or red flashes, and watching it changes no hash") {
        const std::size_t stages = PlayViewFixture().world.mode().stages.size();
        for (int stage = 1; std::cmp_less_equal(stage, stages); ++stage) {
            PlayViewFixture show({.difficulty = "insane", .stage = stage});
            World unseen = show.world;
            const std::unique_ptr<Pilot> pilot = make_pilot("expert", 0, 1);
            while (show.world.result == Result::running) {
                const Input input{{pilot->fly(show.world)}};
                show.step(input);
                unseen.step(input);
                if (show.world.tick() % 2 == 0) show.measure();
            }
            INFO("stage ", stage, ", tick ", show.photometer.worst_tick());
            CHECK(show.world.result == Result::cleared);
            CHECK(show.photometer.most_flashes() >= 1);
            CHECK(show.photometer.most_flashes() <= 3);
            CHECK(show.red_photometer.most_flashes() <= 3);
            CHECK(show.world.hash() == unseen.hash());
        }
    }

    TEST_CASE("no second of an Expedition with every upgrade and class bonus has over three large or red flashes") {
        PlayViewFixture show({.mode = "expedition", .difficulty = "insane", .seed = 3});
        Expedition& expedition = *show.world.expedition();
        for (const Boon& upgrade : expedition.rules->upgrades) hold_boon(expedition, upgrade);
        // Copies, which the fleet cannot lose.
        std::deque<Boon> bonuses;
        for (const ShipClass& ship_class : expedition.rules->classes)
            hold_boon(expedition, bonuses.emplace_back(ship_class.bonuses.back()));
        const std::unique_ptr<Pilot> pilot = make_pilot("expert", 0, 1, "planner");
        while (show.world.result == Result::running && expedition.stops_done < 2) {
            show.step({{pilot->fly(show.world)}});
            if (show.world.tick() % 2 == 0) show.measure();
        }
        INFO("tick ", show.photometer.worst_tick());
        CHECK(expedition.stops_done == 2);
        CHECK(show.photometer.most_flashes() <= 3);
        CHECK(show.red_photometer.most_flashes() <= 3);
    }
}

}  // namespace turncoat
