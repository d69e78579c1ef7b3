#include "view/hud/hud_banners.hpp"

#include "game/components/squadron.hpp"
#include "game/draw/player_colours.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/chain.hpp"
#include "game/rules/turning.hpp"
#include "platform/input/input_system.hpp"
#include "ui/display_names.hpp"
#include "view/hud/score_card.hpp"

namespace turncoat {
namespace {

// The key is shown over whatever is in range until the player has turned this many.
constexpr int turnings_prompted = 3;

// The tally lets the boss's death be seen first.
constexpr int ticks_before_tally = ticks_per_second;

const Ship* ship_to_prompt(const World& world, PlayerIndex seat) {
    const FleetState& fleet = world.fleets[seat];
    if (!can_turn(world, fleet) || !world.mode().can_turn) return nullptr;
    const auto* marked = world.objects.find<Ship>(fleet.marked);
    if (marked != nullptr && marked->surrendering()) return marked;
    const bool learning = world.stats.turned < turnings_prompted * world.run().players;
    if (marked != nullptr && (marked->prompt || marked->flagged() || learning)) return marked;
    return nullptr;
}

}  // namespace

std::string segment_heading(const Content& content, std::string_view table, const World& world) {
    if (!world.stage.plan().lessons.empty()) return content.strings.at(table, "tutorial");
    return segment_title(content, table, world.mode().order, world.stage.number());
}

HudBanners::HudBanners(const Services& services, Screen& screen, Rect field_area)
    : services_(&services),
      screen_(&screen),
      overlay_(screen["over-field"]),
      field_area_(field_area),
      boss_bar_(services.content, screen) {
    constexpr std::size_t long_line = 200;
    introduced_.reserve(services.content.gameplay.definitions->hulls.size() * 2);
    introduction_.reserve(long_line);
}

void HudBanners::observe(const World& world, std::span<const Event> events) {
    sound_ = count_ ? count_->update() : "";
    if (count_ && count_->done()) stamp_grade(world);
    if (up_ && up_->has_left()) clear_banner();
    if (std::exchange(segment_announced_, world.stage.segments_done()) != world.stage.segments_done())
        announce_stage(world);
    if (tally_wait_.tick()) announce_cleared(world);
    announce_events(world, events);
    show_offer(world);
    show_prompts(world);
    boss_bar_.observe(world);
    if (boss_bar_.declared()) sound_ = "declare";
}

void HudBanners::clear(const World& world) {
    segment_announced_ = world.stage.segments_done();
    boss_bar_.clear();
    tally_wait_ = {};
    (*screen_)["recruit"].show(false);
    clear_banner();
    for (const WidgetRef& prompt : overlay_["turn-prompts"].children()) prompt.show(false);
}

void HudBanners::clear_banner() {
    if (up_) up_->show(false);
    up_.reset();
    count_.reset();
    to_grade_.reset();
}

WidgetRef HudBanners::announce(std::string_view banner) {
    clear_banner();
    const WidgetRef piece = up_.emplace((*screen_)[banner]);
    piece.show();
    piece.replay();
    return piece;
}

void HudBanners::announce_stage(const World& world) {
    tally_wait_ = {};
    clear_banner();
    // In a row of bosses the warning follows at once, and gives the number.
    if (world.mode().order == StageOrder::bosses || world.choice()) return;
    const WidgetRef card = announce("stage-card");
    card["stage-number"].fill(segment_heading(services_->content, "hud", world));
    card["stage-title"].fill(title_of(services_->content, world.stage.plan()));
    card["stage-place"].fill(place_of(services_->content, world.stage.plan()));
}

void HudBanners::announce_boss(const World& world, const Event& warning) {
    const Content& content = services_->content;
    const auto* boss = world.objects.find<Ship>(warning.subject);
    const WidgetRef card = announce("boss-warning");
    const std::string number = segment_title(content, "hud", StageOrder::bosses, world.stage.number());
    card["heading"].fill(world.mode().order == StageOrder::bosses ? number : content.strings["banners.approaching"]);
    card["boss-name"].fill(boss ? title_of(content, boss->hull()) : "");
}

void HudBanners::introduce(const HullKind& hull, Rank rank) {
    const bool ace = rank == Rank::ace;
    const std::string_view talent = note_on(services_->content, ace ? "aces" : "recruits", hull.name);
    if (talent.empty() || std::ranges::count(introduced_, std::pair(&hull, rank)) > 0) return;
    introduced_.emplace_back(&hull, rank);
    const WidgetRef line = (*screen_)["recruit"];
    line.show();
    line.replay();
    fill_placeholders(introduction_, services_->content.strings[ace ? "banners.ace" : "banners.recruit"],
                      {{"name", title_of(services_->content, hull)}, {"talent", talent}});
    line["talent"].fill(introduction_);
}

void HudBanners::announce_cleared(const World& world) {
    const bool graded = !world.rules().score.grades.empty() && screen_->find("graded");
    const WidgetRef card = announce(graded ? "graded" : "cleared");
    card["heading"].fill(segment_heading(services_->content, "cleared", world));
    card["stage-title"].fill(title_of(services_->content, world.stage.plan()));
    sound_ = "whoosh";
    if (!graded) {
        count_.emplace(services_->content.strings,
                       std::vector<CountUp::Line>{{card["turned"], world.stats.turned},
                                                  {card["slots-filled"], filled_slots(world)},
                                                  {card["survivors"], payout_}});
        return;
    }
    std::vector<CountUp::Line> lines = breakdown_lines(card, world.stats.stage);
    lines.push_back({card["total"], world.stats.stage.total()});
    count_.emplace(services_->content.strings, std::move(lines));
    card["grade"].show(false);
    if (world.stage.plan().lessons.empty()) to_grade_ = world.stats.stage;
}

void HudBanners::stamp_grade(const World& world) {
    const std::optional<ScoreBreakdown> breakdown = std::exchange(to_grade_, std::nullopt);
    if (up_ && breakdown && show_grade((*up_)["grade"], services_->content.strings, *breakdown, world.rules().score))
        sound_ = "grade-stamp";
}

void HudBanners::announce_events(const World& world, std::span<const Event> events) {
    const Content& content = services_->content;
    for (const Event& event : events) {
        switch (event.kind) {
            case EventKind::boss_warning: announce_boss(world, event); break;
            case EventKind::turned: introduce(*event.hull, Rank::recruit); break;
            case EventKind::promoted:
                if (event.amount == static_cast<int>(Rank::ace)) introduce(*event.hull, Rank::ace);
                break;
            case EventKind::attack_cleared:
                announce("attack-cleared")["points"].fill(content.strings.number(event.points));
                break;
            case EventKind::stage_cleared:
                payout_ = event.points;
                tally_wait_.start(std::clamp(world.mode().outro / 3, 1, ticks_before_tally));
                break;
            case EventKind::extra_life:
                if (!up_) announce("extra-life");
                break;
            default: break;
        }
    }
}

void HudBanners::show_turn_prompt(const WidgetRef& prompt, const World& world, PlayerIndex seat) const {
    const Ship* ship = services_->devices.drives(seat) ? ship_to_prompt(world, seat) : nullptr;
    const bool was_shown = prompt.widget().pose.visible;
    prompt.show(ship != nullptr);
    if (!ship) return;

    const float clearance = leads_squadron(*ship) ? 62 : 28;
    constexpr float second_line = 22;
    Vec2 above =
        field.grown(-50).clamp(ship->position - Vec2{0, ship->surrendering() ? -90 : ship->extent() + clearance});
    if (seat != 0 && ship == ship_to_prompt(world, 0)) above.y -= second_line;
    prompt.widget().offset = field_area_.min + above * (field_area_.size().y / field.size().y);
    if (!was_shown) prompt.snap();
    prompt["turn-key"].fill(services_->devices.label(Action::turn, seat));
    prompt["turn-key"].widget().look = coloured_for(seat, prompt["turn-key"].widget().look);

    if (!prompt.find("by-mouse")) return;
    const bool by_mouse =
        services_->devices.in_use() == InputSystem::Kind::mouse && seat == services_->devices.lone_seat().value_or(0);
    prompt.for_each_child([by_mouse](const WidgetRef& part) { part.show((part.name() == "by-mouse") == by_mouse); });
}

void HudBanners::show_prompts(const World& world) const {
    PlayerIndex seat = 0;
    overlay_["turn-prompts"].for_each_child([&](const WidgetRef& prompt) {
        if (seat < seat_count) show_turn_prompt(prompt, world, seat++);
    });

    bool adrift = false;
    world.objects.for_each<Player>([&](const Player& ally) {
        adrift = adrift || (ally.components.has<DriftController>() && world.fleets[ally.seat].lives > 0);
    });
    overlay_["rejoin"].show(adrift);
}

void HudBanners::show_offer(const World& world) const {
    const WidgetRef sign = overlay_["offer"];
    sign.show(world.offer.running());
    if (!world.offer.running()) return;
    sign["seconds"].change(std::to_string((world.offer.left - 1) / ticks_per_second));
    sign["time-left"].stretch(static_cast<float>(world.offer.left) /
                              static_cast<float>(world.rules().flagship.continue_within));
    sign["fire-key"].fill(services_->devices.label(Action::fire));
    sign["sacrifice-key"].fill(services_->devices.label(Action::sacrifice));
}

}  // namespace turncoat
