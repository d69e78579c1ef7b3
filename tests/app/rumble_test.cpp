// From an event in the World to the motor of a pad.
#include <functional>

#include "game/rules/cash_in.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/turning.hpp"
#include "support/fake_input.hpp"
#include "view/play_view_fixture.hpp"

namespace turncoat {

TEST_CASE("a pad shakes for its own player's fortunes and a boss's end, and never for a pilot or a spectator") {
    constexpr Vec2 middle{240, 300};
    PlayViewFixture show({.players = 2});
    show.devices.set_players(2);
    VirtualPad pad;
    show.devices.poll();
    const auto felt = [&](PlayView& view, const std::function<void()>& happen) {
        for (int tick = 0; tick < ticks_per_second; ++tick) show.devices.take();
        show.devices.rumble(0, 0.01f, 1);
        show.world.step({});
        happen();
        show.world.commit();
        view.observe(show.world);
        return pad.shaking() > 0.1f;
    };
    const auto loses_life = [&](PlayerIndex seat) {
        return [&show, seat] { show.world.report(show.world.flagship(seat)->event(EventKind::death)); };
    };
    CHECK(felt(show.play, loses_life(0)));
    CHECK_FALSE(felt(show.play, loses_life(1)));
    CHECK(felt(show.play, [&] { turn(show.world, show.launch("wasp", middle), 0); }));
    CHECK(felt(show.play, [&] {
        cash_in(show.world, show.world.rules().cash.value_or(CashRules{}), *show.world.flagship(0), 1);
    }));
    CHECK_FALSE(felt(show.play, [&] { destroy(show.world, show.launch("wasp", middle), 0); }));
    CHECK(felt(show.play, [&] { destroy(show.world, show.launch("corvette", middle, {.health = 1}), 1); }));

    PlayView watched(show.services, show.textures, show.content.gameplay, show.world, HudAudience::spectator);
    CHECK_FALSE(felt(watched, loses_life(0)));
    show.play.set_piloted(true);
    CHECK_FALSE(felt(show.play, loses_life(0)));
}

}  // namespace turncoat
