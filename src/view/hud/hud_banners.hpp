// The part of the HUD that lies over the field: announcements, key prompts and the boss's bar.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/world.hpp"
#include "ui/count_up.hpp"
#include "view/hud/boss_bar.hpp"

namespace turncoat {

/// What that table of strings calls the World's present segment: "STAGE 2", "BOSS 3 DOWN", "TUTORIAL".
std::string segment_heading(const Content& content, std::string_view table, const World& world);

class HudBanners {
public:
    /// `field_area` is where the screen shows the field.
    HudBanners(const Services& services, Screen& screen, Rect field_area);

    void observe(const World& world, std::span<const Event> events);

    /// Takes down what is up, and lets the World's present stage pass unannounced.
    void clear(const World& world);

    /// The name of the sound that the last tick called for, or nothing.
    std::string_view sound() const { return sound_; }

private:
    void clear_banner();
    WidgetRef announce(std::string_view banner);
    void announce_stage(const World& world);
    void announce_boss(const World& world, const Event& warning);
    void announce_cleared(const World& world);
    void stamp_grade(const World& world);
    void introduce(const HullKind& hull, Rank rank);
    void announce_events(const World& world, std::span<const Event> events);
    void show_prompts(const World& world) const;
    void show_turn_prompt(const WidgetRef& prompt, const World& world, PlayerIndex seat) const;
    void show_offer(const World& world) const;

    const Services* services_;
    Screen* screen_;
    WidgetRef overlay_;
    Rect field_area_;
    BossBar boss_bar_;
    int segment_announced_ = -1;
    std::optional<WidgetRef> up_;  ///< The banner that is showing. Its own animation says for how long.
    std::optional<CountUp> count_;
    Timer tally_wait_;
    std::int64_t payout_ = 0;
    std::optional<ScoreBreakdown> to_grade_;  ///< Once the count is done.
    std::vector<std::pair<const HullKind*, Rank>> introduced_;
    std::string introduction_;
    std::string_view sound_;
};

}  // namespace turncoat
