// The colours that a class gives to its fleet's fire.
#include "game/draw/layers.hpp"
#include "game/expedition/boons.hpp"
#include "view/play_view_fixture.hpp"

namespace turncoat {

TEST_CASE("a class's livery dyes the fleet's shots and no hostile bullet, unless a colour-blind palette is on") {
    PlayViewFixture show({.mode = "expedition"});
    const Definitions& definitions = show.world.definitions();
    const Boon& bonus = definitions.expedition.classes.front().bonuses.back();
    hold_boon(*show.world.expedition(), bonus);
    spawn(show.world, "ally-shot", {100, 300}, Id::none, {.side = Side::friendly});
    show.fire("orb", {300, 300}, {});
    show.pool.finish();

    const Livery livery(show.textures, 1);
    show.list.reset();
    show.world.draw(show.list);
    livery.dye(show.list, show.world);
    const auto drawn = [&](const char* bullet, Recolour dye) {
        const ImageId image = recoloured(find_named(definitions.bullets, bullet)->look.image, dye);
        return std::ranges::any_of(show.list.in_order(),
                                   [&](const auto& item) { return item.sprite.look.image == image; });
    };
    CHECK(drawn("ally-shot", bonus.livery));
    CHECK_FALSE(drawn("ally-shot", Recolour::none));
    CHECK(drawn("orb", Recolour::none));
    CHECK(ColourBlindFilter::dyes("deutan"));
    CHECK_FALSE(ColourBlindFilter::dyes(Options{}.palette));
}

TEST_CASE("white shots are fainter than they were undyed") {
    PlayViewFixture show({.mode = "expedition"});
    const Definitions& definitions = show.world.definitions();
    hold_boon(*show.world.expedition(), find_named(definitions.expedition.classes, "press")->bonuses.back());
    const Livery livery(show.textures, 1);
    show.list.reset();
    show.list.add({{.image = find_named(definitions.bullets, "ally-shot")->look.image}, {100, 300}, {}, layers::shots});
    livery.dye(show.list, show.world);
    for (const auto& item : show.list.in_order()) CHECK(item.sprite.pose.alpha < 0.5f);
}

}  // namespace turncoat
