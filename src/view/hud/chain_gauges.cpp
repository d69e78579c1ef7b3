#include "view/hud/chain_gauges.hpp"

#include "game/rules/cash_in.hpp"
#include "game/rules/chain.hpp"
#include "game/rules/sacrifice.hpp"
#include "view/hud/player_panel.hpp"

namespace turncoat {
namespace {

/// Shows the one child that is that far along the row.
void show_share(const WidgetRef& row, float share) {
    const int count = row.child_count();
    int to_go = std::min(static_cast<int>(share * static_cast<float>(count)), count - 1);
    row.for_each_child([&](const WidgetRef& child) { child.show(to_go-- == 0); });
}

std::string_view advice_on(const World& world, const ChainRules& rules) {
    if (world.chain.level > 1 && chain_time_left(world) < 0.5f) return "hud.chain-lapsing";
    return world.chain.level == rules.top && world.rules().cash ? "hud.chain-top" : "hud.chain-low";
}

/// At the bottom edge the flagship would cover its tag. The hysteresis keeps a small dodge from flipping it.
bool lacks_room_astern(Vec2 flagship, bool lacked_it) {
    return field.max.y - flagship.y < (lacked_it ? 72.0f : 60.0f);
}

}  // namespace

ChainGauges::ChainGauges(const Strings& strings, Screen& screen, Rect field_area, int players)
    : strings_(&strings),
      field_area_(field_area),
      chain_panel_(screen["left"]),
      heat_panel_(screen[players == 1 ? "solo" : "pair"]),
      title_(chain_panel_.find("multiplier-title")),
      note_(chain_panel_.find("multiplier-note")),
      time_(chain_panel_.find("chain-time")),
      heat_note_(heat_panel_.find("heat-note")),
      heat_glow_(screen.find("heat-glow")),
      tags_(screen.find("cash-tags")) {
    constexpr std::size_t long_line = 100;
    words_.reserve(long_line);
}

void ChainGauges::observe(const World& world) const {
    show_chain(world);
    show_heat(world);
    PlayerIndex seat = 0;
    if (!tags_) return;
    tags_->for_each_child([&](const WidgetRef& tag) {
        if (seat < seat_count) show_quote(tag, world, seat++);
    });
}

void ChainGauges::show_chain(const World& world) const {
    const std::optional<ChainRules>& rules = world.rules().chain;
    chain_panel_["multiplier"].change(std::to_string(multiplier(world)));
    const WidgetRef pips = chain_panel_["multiplier-pips"];
    pips.light(rules ? world.chain.level : multiplier(world));
    int place = 0;
    pips.for_each_child([&](const WidgetRef& pip) { pip.show(!rules || ++place <= rules->top); });

    if (title_) title_->fill((*strings_)[rules ? "hud.chain" : "hud.multiplier"]);
    if (note_) note_->fill((*strings_)[rules ? advice_on(world, *rules) : "hud.multiplier-does"]);
    if (time_) time_->stretch(rules && world.chain.level > 1 ? chain_time_left(world) : 0);
}

void ChainGauges::show_heat(const World& world) const {
    light_share(heat_panel_["heat-pips"], world.heat);
    show_share(heat_panel_["heat-names"], world.heat);

    const HeatRules& rules = world.rules().heat;
    const bool wager = rules.hot_tempo > rules.cold_tempo;
    const long more_fire = std::lround(100 * world.heat * (rules.hot_tempo / rules.cold_tempo - 1));
    fill_placeholders(words_, (*strings_)[wager ? "hud.heat-rate" : "hud.heat-does"],
                      {{"value", std::to_string(more_fire)}});
    if (heat_note_) heat_note_->fill(words_);
    if (!heat_glow_) return;
    constexpr float brightest = 0.42f;
    heat_glow_->show(wager && world.heat > 0.4f);
    heat_glow_->widget().pose.alpha = brightest * std::max(0.0f, world.heat - 0.4f) / 0.6f;
}

// It follows the flagship, so that it can be read without a glance away from the bullets.
void ChainGauges::show_quote(const WidgetRef& tag, const World& world, PlayerIndex seat) const {
    constexpr int worth_a_word = 12;
    const Player* flagship = world.flagship(seat);
    const bool ready = flagship != nullptr && can_sacrifice(world, *flagship);
    const CashQuote quote = ready ? quote_cash_in(world, seat) : CashQuote{};
    const bool was_shown = tag.widget().pose.visible;
    tag.show(quote.caught >= worth_a_word && quote.held > 0);
    if (!ready || !tag.widget().pose.visible) return;

    const float scale = field_area_.size().y / field.size().y;
    const bool was_ahead = was_shown && tag.widget().offset.y < field_area_.min.y + flagship->position.y * scale;
    const bool ahead = lacks_room_astern(flagship->position, was_ahead);
    constexpr Rect room{{50, 0}, {field.max.x - 50, field.max.y - 6}};
    tag.widget().offset = field_area_.min + room.clamp(flagship->position + Vec2{0, ahead ? -52.0f : 82.0f}) * scale;
    if (!was_shown || ahead != was_ahead) tag.snap();
    tag["pressed"].fill(strings_->number(quote.pressed));
    tag["held"].show(quote.held > quote.pressed);
    tag["held"].fill(strings_->number(quote.held));
}

}  // namespace turncoat
