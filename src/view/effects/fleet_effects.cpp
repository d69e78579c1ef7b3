// What promotions, squadrons, the chain and cash-ins look like.
#include <cmath>

#include "view/effects/effects.hpp"
#include "view/effects/palette.hpp"

namespace turncoat {

void Effects::show_fleet_event(const Event& event, const World& world) {
    const Vec2 at = event.position;
    switch (event.kind) {
        case EventKind::merging: presets_.signal(at, 110, 18, palette::gold, MergeController::ticks); break;
        case EventKind::promoted: show_promotion(event); break;
        case EventKind::docked:
            presets_.signal(at, 44, 14, palette::gold, 12);
            presets_.twinkle(at + Vec2{0, 20}, 18, palette::gold, 18);
            break;
        case EventKind::squadron_turned:
            presets_.signal(at, 20, 170, palette::cyan, 26);
            sign(at + Vec2{0, 62}, (*strings_)["signs.squadron"], palette::ice, 0.8f);
            break;
        case EventKind::scattered: sign(at + Vec2{0, 40}, (*strings_)["signs.scattered"], palette::fire, 0.5f); break;
        case EventKind::chain_rose:
            sign(at + Vec2{at.x < field.centre().x ? 56.0f : -56.0f, 20},
                 fill_placeholders((*strings_)["hud.times"], {{"value", std::to_string(event.amount)}}), palette::gold,
                 0.6f + 0.04f * static_cast<float>(std::min(event.amount, 10)));
            break;
        case EventKind::ally_spent:
            blow_up(event, Side::friendly);
            presets_.signal(at, 10, 50, palette::gold, 16);
            break;
        // The sum that follows takes the place of the first.
        case EventKind::cash_held: presets_.clear_headlines(); break;
        case EventKind::cashed: show_cash_in(event, world); break;
        case EventKind::refunded: sign(at + Vec2{0, 70}, (*strings_)["signs.refund"], palette::cyan, 0.55f); break;
        case EventKind::rescued: sign(at + Vec2{0, 42}, (*strings_)["signs.rescued"], palette::fire, 0.6f); break;
        case EventKind::arc: presets_.lightning(at, at + heading(event.rotation) * event.size); break;
        case EventKind::jammed: presets_.signal(at, event.size + 14, event.size, palette::ice, 30); break;
        case EventKind::beam: show_beam(event, world); break;
        case EventKind::ability:
            if (const auto* ace = world.objects.find<Player>(event.subject))
                presets_.twinkle(ace->position + Vec2{0, 6}, 16, palette::gold, 12);
            break;
        default: break;
    }
}

// Each ship that feeds it adds a layer, so that a stronger beam is a brighter one.
void Effects::show_beam(const Event& event, const World& world) {
    constexpr int life = 4;
    const Vec2 muzzle = event.position - Vec2{0, 20};
    const Vec2 top{muzzle.x, field.min.y};
    const auto* feeder = world.objects.find<Player>(event.subject);
    const bool joined = feeder != nullptr && !within(feeder->position, event.position, 1);
    const float strength = joined ? 0.3f : 0.85f;
    if (joined) presets_.line(feeder->position, muzzle, 4, palette::ice, 0.6f, life);
    presets_.line(muzzle, top, 2.4f * event.size, palette::cyan, 0.2f * strength, life);
    presets_.line(muzzle, top, 1.4f * event.size, palette::cyan, 0.35f * strength, life);
    presets_.line(muzzle, top, 0.6f * event.size, palette::ice, 0.7f * strength, life);
    presets_.twinkle(muzzle, 12 + event.size, palette::ice, life);
}

void Effects::show_promotion(const Event& event) {
    const Vec2 at = event.position;
    const bool ace = event.amount == static_cast<int>(Rank::ace);
    const Colour colour = ace ? palette::gold : palette::white;
    presets_.flash(at, ace ? 100 : 66, palette::gold, 22);
    presets_.signal(at, 12, ace ? 130 : 84, colour, 24);
    presets_.ring(at, 8, ace ? 90 : 56, palette::gold, 26, 6);
    presets_.sparks(at, ace ? 28 : 16, ace ? 11 : 8, palette::gold);
    for (int i = 0; i < (ace ? 10 : 6); ++i) presets_.ray(at, ace ? 130 : 84, palette::gold, 30);
    sign(at + Vec2{0, -44}, (*strings_)[ace ? "signs.ace" : "signs.veteran"], colour, ace ? 1 : 0.7f);
    if (event.points > 0)
        presets_.write(field.grown(-28).clamp(at + Vec2{0, -22}), strings_->number(event.points), palette::gold, 1.2f);
    if (ace) tremble(3);
}

// The sum, and under it what was caught, the chain and the rank.
void Effects::show_cash_in(const Event& event, const World& world) {
    const CashIn& cash = world.fleets[event.seat].cash_in;
    const std::int64_t unranked = std::max<std::int64_t>(1, std::int64_t{cash.value} * cash.multiplier);
    const std::optional<CashRules>& rules = world.rules().cash;
    const bool big = rules && event.amount >= rules->refund_at;
    constexpr Rect room{{120, 60}, field.max - Vec2{120, 0}};
    const Vec2 at = room.clamp(event.position - Vec2{0, event.size * 0.55f});
    sign(at, strings_->number(event.points), palette::gold, big ? 1.5f : 0.85f);
    const double rank = std::round(10 * static_cast<double>(event.points) / static_cast<double>(unranked)) / 10;
    fill_placeholders(words_, (*strings_)["signs.cashed"],
                      {{"value", std::to_string(cash.value)},
                       {"chain", std::to_string(cash.multiplier)},
                       {"rank", strings_->decimal(rank)}});
    sign(at + Vec2{0, big ? 40.0f : 24.0f}, words_, palette::white, big ? 0.7f : 0.5f);
    presets_.signal(event.position, event.size * 0.5f, event.size, palette::gold, 30);
    if (!big) return;
    for (int i = 0; i < 12; ++i) presets_.ray(event.position, event.size, palette::gold, 34);
    tremble(8);
}

void Effects::sign(Vec2 at, std::string_view text, Colour colour, float size) {
    const Rect room{{70 + 30 * size, 60}, field.max - Vec2{70 + 30 * size, 20}};
    presets_.headline(room.clamp(at), text, colour, size);
}

}  // namespace turncoat
