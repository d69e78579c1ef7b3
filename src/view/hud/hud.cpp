#include "view/hud/hud.hpp"

#include "game/rules/allies.hpp"
#include "platform/input/input_system.hpp"
#include "profile/options.hpp"
#include "session/records.hpp"
#include "ui/display_names.hpp"
#include "ui/grid_fitting.hpp"
#include "view/hud/button_prompts.hpp"

namespace turncoat {
namespace {

// The score on show makes up one part in this many of its arrears in each tick.
constexpr int roll = 4;

int count_legs(const World& world) {
    const Run& run = world.run();
    if (const Expedition* expedition = world.expedition())
        return static_cast<int>(expedition->rules->acts.size() * (Act::rows + 1));
    if (run.mode->order == StageOrder::endless) return 0;
    if (run.mode->order == StageOrder::stages) return static_cast<int>(run.mode->open_stages());
    int legs = 0;
    while (const std::optional<StageSegment> segment = segment_of(run, legs)) {
        if (segment->stage >= run.mode->open_stages()) break;
        ++legs;
    }
    return legs;
}

std::unique_ptr<const Layout> layout_for(const Content& content, const World& world) {
    constexpr int from_boons = 4;
    auto layout = std::make_unique<Layout>(content.screen(world.mode().shows_fleet ? "hud" : "hud-classic"));
    // Whoever is left alone gets their partner's slots.
    const int slots = slots_per_fleet(world) * world.players_present() + (world.expedition() ? from_boons : 0);
    add_copies(layout->root, "fleet", static_cast<std::size_t>(slots));
    return layout;
}

}  // namespace

Hud::Hud(const Services& services, TexturePool::Scope& textures, const World& world, HudAudience audience)
    : services_(&services),
      layout_(layout_for(services.content, world)),
      screen_(std::make_unique<Screen>(*layout_, textures, services.audio)),
      field_area_((*screen_)["field"].area()),
      pulses_(screen_->root()),
      best_(best_score(services, world)),
      legs_(count_legs(world)) {
    if (world.mode().shows_fleet) {
        banners_ = std::make_unique<HudBanners>(services, *screen_, field_area_);
        gauges_.emplace(services.content.strings, *screen_, field_area_, world.run().players);
        (*screen_)["prompts"].show(audience == HudAudience::player);
        (*screen_)["stage-marker"].widget().look = world.run().flagship->look(Side::friendly);
        seat_players(world.run(), audience);
        if (const std::optional<WidgetRef> panel = screen_->find("radio")) radio_.emplace(services, textures, *panel);
    }
    (*screen_)["for-player"].show(audience == HudAudience::player);
    // In a narrow or upright window, a replay's timeline lies where the caption would.
    if (const std::optional<WidgetRef> place = screen_->find("watched-recruit")) {
        Widget& caption = (*screen_)["recruit"].widget();
        caption.fittings = audience == HudAudience::spectator ? place->widget().fittings : caption.design().fittings;
    }
    observe(world, {});
}

// The map has a layer for one player and a layer for two, and the same for the keys that they share.
void Hud::seat_players(const Run& run, HudAudience audience) {
    Screen& screen = *screen_;
    const bool solo = run.players == 1;
    screen["solo"].show(solo);
    screen["solo-keys"].show(solo);
    screen["pair"].show(!solo);
    screen["pair-keys"].show(!solo);
    // Upright, the radio keeps off the lives, which are above the field for one player and below it for two.
    // A replay has its key prompts below the field.
    if (const std::optional<WidgetRef> radio = screen.find("radio"); radio && radio->find("tall-pair")) {
        const bool below = solo && audience != HudAudience::spectator;
        (*radio)["tall"].show(below);
        (*radio)["tall-pair"].show(!below);
    }
    const std::vector<WidgetRef> panels = solo ? std::vector{screen["solo"]} : screen["seats"].children();
    for (PlayerIndex seat = 0; seat < run.players && seat < panels.size(); ++seat) {
        seats_.emplace_back(*services_, panels[seat], run, seat);
        if (!solo)
            seat_keys_.emplace_back(panels[seat]["keys"])
                .show(audience == HudAudience::player && services_->devices.drives(seat));
    }
}

void Hud::add_radio(const DrawContext& frame) const {
    if (const std::optional<WidgetRef> panel = (*screen_)["over-ships"].find("radio")) screen_->add_to(frame, *panel);
}

void Hud::chime() const {
    if (banners_ && !banners_->sound().empty()) (*screen_)[banners_->sound()].play();
    if (radio_ && radio_->opened()) (*screen_)["squelch"].play();
}

void Hud::jump(const World& world) {
    score_shown_ = world.stats.score;
    if (banners_) banners_->clear(world);
    if (radio_) radio_->clear();
    observe(world, {});
    // A paused replay gives it no more ticks, and nothing should be left half way in.
    screen_->settle();
}

void Hud::observe(const World& world, std::span<const Event> events) {
    Screen& screen = *screen_;
    const Strings& strings = services_->content.strings;
    score_shown_ += (world.stats.score - score_shown_ + roll - 1) / roll;
    score_shown_ = std::min(score_shown_, world.stats.score);
    screen["score"].fill(strings.number(score_shown_));
    screen["best"].fill(strings.number(std::max({best_, score_shown_, world.stats.forfeited})));
    show_controls(world.mode().shows_fleet);
    if (banners_) {
        if (gauges_) gauges_->observe(world);
        show_stage(world);
        for (PlayerPanel& seat : seats_) seat.observe(world);
        banners_->observe(world, events);
        if (radio_) radio_->observe(world, events);
    } else {
        show_board(world);
    }
    screen.update();
    pulses_.soften(share_of(services_->options().flashes));
}

void Hud::show_controls(bool with_fleet) {
    const bool pair = !seat_keys_.empty();
    const WidgetRef all = (*screen_)["for-player"];
    const WidgetRef shared = with_fleet ? all[pair ? "pair-keys" : "solo-keys"] : all;
    shared["pause-key"].fill(services_->devices.label(Action::pause));
    if (!pair) show_keys(shared, *services_, 0, with_fleet);
    for (PlayerIndex seat = 0; seat < static_cast<PlayerIndex>(seat_keys_.size()); ++seat)
        show_keys(seat_keys_[seat], *services_, seat, with_fleet);
}

void Hud::show_board(const World& world) {
    Screen& screen = *screen_;
    screen["mode"].fill(title_of(services_->content, world.mode()));
    screen["goal"].show_only(world.mode().hits_turn ? "turn" : "destroy");
    screen["time"].fill(services_->content.strings.duration(world.tick()));
    screen["enemies"].fill(std::to_string(world.objects.count<Enemy>()));
    screen["ships"].fill(std::to_string(world.objects.count<Player>()));
}

void Hud::show_stage(const World& world) {
    const WidgetRef panel = (*screen_)["left"];
    const float progress = world.stage.progress();
    panel["stage-number"].fill(segment_heading(services_->content, "hud", world));
    panel["stage-count"].show(world.stage.number() <= legs_ && world.stage.plan().lessons.empty());
    panel["stage-count"].fill(std::to_string(legs_));
    panel["stage-title"].fill(title_of(services_->content, world.stage.plan()));
    panel["stage-place"].fill(place_of(services_->content, world.stage.plan()));
    panel["stage-progress"].stretch(progress);
    panel["stage-marker"].shift({progress * panel["stage-progress"].area().size().x, 0});
}

}  // namespace turncoat
