// The panels beside the field, or in a narrow window the bars around it.
#pragma once

#include <memory>

#include "game/world.hpp"
#include "ui/screen.hpp"
#include "view/effects/flash_reducer.hpp"
#include "view/hud/chain_gauges.hpp"
#include "view/hud/hud_banners.hpp"
#include "view/hud/player_panel.hpp"
#include "view/hud/radio.hpp"

namespace turncoat {

/// Someone who only watches is not told which keys to press, and their scene gets the room that this frees.
enum class HudAudience : bool { player, spectator };

class Hud {
public:
    Hud(const Services& services, TexturePool::Scope& textures, const World& world, HudAudience audience);

    void observe(const World& world, std::span<const Event> events);
    void jump(const World& world);

    /// Banners that come in the thick of a fight go under it, so that they hide no bullet.
    void add_under_ships(const DrawContext& frame) const { screen_->add_to(frame, (*screen_)["under-ships"]); }
    void add_over_ships(const DrawContext& frame) const { screen_->add_to(frame, (*screen_)["over-ships"]); }
    /// Adds the radio once more, to cover a spectator's panel, which shares its room. One that lies under the ships
    /// stays there.
    void add_radio(const DrawContext& frame) const;

    /// Plays what the banners called for in the last tick.
    void chime() const;

    /// Where the field goes in the layout.
    Rect field_box(const Viewport& window) const { return (*screen_)["field"].box(window); }
    /// How many layout units each of the field's own covers, in the wide form.
    float field_scale() const { return field_area_.size().y / field.size().y; }

private:
    void seat_players(const Run& run, HudAudience audience);
    void show_controls(bool with_fleet);
    void show_board(const World& world);
    void show_stage(const World& world);

    const Services* services_;
    std::unique_ptr<const Layout> layout_;  ///< With a card for each slot that a fleet may come to have.
    std::unique_ptr<Screen> screen_;        ///< On the heap, so that the pieces in `banners_` survive a move.
    Rect field_area_;
    PulsingWidgets pulses_;
    std::int64_t best_;
    int legs_;                             ///< In the whole mode, or 0 if it has no end.
    std::int64_t score_shown_ = 0;         ///< It rolls up after the true one.
    std::unique_ptr<HudBanners> banners_;  ///< Classic has none.
    std::vector<PlayerPanel> seats_;       ///< Nor these.
    std::optional<ChainGauges> gauges_;
    std::optional<Radio> radio_;
    std::vector<WidgetRef> seat_keys_;  ///< Only two players have keys of their own.
};

}  // namespace turncoat
