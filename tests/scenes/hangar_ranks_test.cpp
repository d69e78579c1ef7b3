// Ranks where ships are only shown: in the hangar, and in review.
#include "game/rules/allies.hpp"
#include "scenes/hangar/hull_demo.hpp"
#include "scenes/hangar/hull_list.hpp"
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "view/fleet_preview.hpp"

namespace turncoat {

TEST_CASE_FIXTURE(SceneFixture, "the hangar says what makes each rank of a turned hull, and what its ace can do") {
    player.progress.update("", [](Progress& progress) { progress.turned = {{"wasp", 1}, {"bulwark", 1}}; });
    open(hangar_scene());
    CHECK(shows("Veteran|3 recruits|Ace|3 veterans"));
    CHECK(shows("Ace: " + content.strings["aces.wasp"]));
    Pointer passing = pointer_at(box_of("hangar", "berths").centre());
    passing.moved = true;
    point(passing);
    CHECK(shows("Wasp"));
    press(&MenuInput::right);
    REQUIRE(shows("Unknown hull"));
    CHECK(words().find("Ace") == std::string::npos);
    for (int i = 0; i < 30 && !shows("Bulwark"); ++i) press(&MenuInput::right);
    CHECK(shows("Veteran|2 recruits|Ace|2 veterans"));
}

TEST_CASE_FIXTURE(SceneFixture, "the ship on the hangar's range has the rank that is chosen, in each form") {
    player.progress.update("", [](Progress& progress) { progress.turned = {{"wasp", 1}}; });
    const auto picture_of_range = [this](std::string_view form) {
        run(40);
        display.clear(backdrop);
        words();
        TexturePool::Scope textures = pool.open_scope();
        const Rect range = Screen(content.screen("hangar"), textures, audio)["ranges"][form].area().grown(-8);
        const Rect box{view.to_pixels(range.min), view.to_pixels(range.max)};
        std::vector<int> greens;
        for (int y = static_cast<int>(box.min.y); y < static_cast<int>(box.max.y); ++y) {
            for (int x = static_cast<int>(box.min.x); x < static_cast<int>(box.max.x); ++x)
                greens.push_back(display.pixel(x, y).green);
        }
        return greens;
    };
    for (const Vec2 window : {Vec2{160, 90}, {100, 90}, {54, 84}}) {
        view = fit_layout(window);
        const std::string_view form = form_names.at(static_cast<std::size_t>(form_for(window)));
        open(hangar_scene());
        click("Ace");
        const std::vector<int> ace = picture_of_range(form);
        press(&MenuInput::confirm);
        CHECK(picture_of_range(form) != ace);
        press(&MenuInput::confirm, 2);
        CHECK(picture_of_range(form) == ace);
    }
}

TEST_CASE_FIXTURE(SceneFixture, "every hull keeps its rank on the range, fires, and wears no badge") {
    const std::vector<HullListEntry> roster = hull_list(*content.gameplay.definitions);
    TexturePool::Scope textures = pool.open_scope();
    const Services services{{content}, audio, devices};
    HullDemo range(services, textures, *roster.front().hull, 1);
    for (const HullListEntry& recruit : roster) {
        for (const Rank rank : all_ranks) {
            CAPTURE(recruit.hull->name);
            range.show(recruit.hull, rank);
            bool fired = false;
            for (int tick = 0; tick < 5 * ticks_per_second; ++tick) {
                range.update();
                fired = fired || !range.world().objects.all<Bullet>().empty();
            }
            CHECK(fired);
            const Ship* ally = best_ally(range.world(), 0);
            CHECK((ally != nullptr && ally->rank == rank));
            CHECK(range.world().fleets[0].sacrifice_target == Id::none);
        }
    }
}

TEST_CASE_FIXTURE(SceneFixture, "a fleet in review shows its ranks, and leaves out a ship that is merging") {
    World world(content.gameplay.definitions, {.fleet = {"wasp:ace", "skiff"}});
    world.objects.for_each<Player>([](Player& ship) {
        if (ship.hull().name != "skiff") return;
        ship.remove_controller();
        ship.components.add(MergeController{});
    });
    TexturePool::Scope textures = pool.open_scope();
    const std::array berths{Vec2{-50, 0}, Vec2{50, 0}};
    const FleetPreview review(content, textures, world, berths, 1);
    pool.finish();
    review.draw({.renderer = renderer, .list = list, .view = view}, layout_size / 2, 1);

    const auto drawn = [this](ImageId image) {
        return std::ranges::any_of(list.in_order(),
                                   [&](const DrawList::Item& item) { return item.sprite.look.image == image; });
    };
    CHECK(drawn(world.rules().cues.rank.value_or(SpriteDef{}).image));
    CHECK_FALSE(drawn(world.definitions().fleet_entry("skiff").hull->look(Side::friendly).image));
}

}  // namespace turncoat
