#include "view/play_view.hpp"

#include "platform/render/renderer.hpp"
#include "profile/options.hpp"
#include "view/feedback/rumble.hpp"

namespace turncoat {

PlayView::PlayView(const Services& services, TexturePool::Scope& textures, const LoadedGameplay& gameplay,
                   const World& world, HudAudience audience)
    : services_(&services),
      gameplay_(&gameplay),
      pool_(textures.open_another()),
      hud_(services, textures, world, audience),
      tutorial_prompt_(services, textures),
      sounds_(services, textures),
      effects_(services.content.strings, textures, hud_.field_scale()),
      decorations_(textures, hud_.field_scale()),
      debug_overlay_(services, textures),
      aid_marks_(textures, hud_.field_scale()),
      colours_(world.definitions(), textures, world.run().players),
      flash_reducer_(world.definitions()),
      setting_(assets_for(world)),
      expedition_(world.expedition()
                      ? std::make_unique<ExpeditionParts>(services, textures, audience, hud_.field_scale())
                      : nullptr),
      tick_observed_(world.tick()),
      audience_(audience) {
    follow(world);
    observe_expedition(world, {});
    if (world.tick() > 0) jump(world);
}

void PlayView::observe(const World& world) {
    observe(world, tick_observed_ != world.tick() ? world.events() : std::span<const Event>());
}

void PlayView::observe(const World& world, std::span<const Event> events) {
    const bool stepped = std::exchange(tick_observed_, world.tick()) != world.tick();
    if ((stepped || !events.empty()) && !silent_) sounds_.play(world, events);
    follow(world);
    effects_.observe(world, events);
    hud_.observe(world, events);
    observe_expedition(world, events);
    if (!silent_) hud_.chime();
    tutorial_prompt_.observe(world, silent_);
    if (audience_ == HudAudience::player && !piloted_) rumble_for(events, world, services_->devices);
    if (services_->host != nullptr && std::ranges::find(events, EventKind::runaway, &Event::kind) != events.end()) {
        services_->host->warn(world.last_runaway());
    }
}

void PlayView::jump(const World& world) {
    tick_observed_ = world.tick();
    follow(world);
    effects_.clear();
    hud_.jump(world);
    observe_expedition(world, {});
    tutorial_prompt_.observe(world, true);
}

void PlayView::observe_expedition(const World& world, std::span<const Event> events) {
    if (!expedition_) return;
    expedition_->hud.observe(world, events, silent_);
    expedition_->choices.observe(world);
}

void PlayView::look_ahead(const World& world) {
    const Choice* choice = world.choice();
    if (choice && choice->question == Question::route && choice->closing.running()) {
        const Expedition& expedition = *world.expedition();
        const Stop& stop = expedition.chart->stops[choice->options[choice->answer].stop];
        if (!next_setting_ && stop.has_fight())
            next_setting_ = assets_for(world, static_cast<int>(expedition.route.size()) + 1, stop.segment());
    } else if (!world.stage.over()) {
        next_setting_.reset();
    } else if (!next_setting_ && world.stage.leads_on(world)) {
        const int next = world.stage.segments_done() + 1;
        next_setting_ = assets_for(world, next, segment_of(world.run(), next).value_or(StageSegment{}));
    }
}

std::unique_ptr<StageAssets> PlayView::assets_for(const World& world, int number, const StageSegment& segment) const {
    return std::make_unique<StageAssets>(*services_, pool_.open_another(), *gameplay_, world.run(), number, segment,
                                         hud_.field_scale());
}

// The old setting ends only once the new one has asked for its art, so what they share is not made again.
void PlayView::follow(const World& world) {
    if (!setting_->is_for(world.stage)) {
        const bool foreseen = next_setting_ != nullptr && next_setting_->is_for(world.stage);
        setting_ = foreseen ? std::move(next_setting_) : assets_for(world);
        next_setting_ = nullptr;
    }
    setting_->follow(world);
}

// Twelve CSS pixels on the smallest phone, whose field is 426 high when it is upright and 340 on its side.
float PlayView::least_text(const DrawContext& frame) const {
    if (services_->content.screens != ScreenSet::thumb) return 0;
    return 12 * field.size().y / (frame.viewport().form == LayoutMode::tall ? 426.0f : 340.0f);
}

// Each restyling acts on what was added before it.
void PlayView::add_field(const DrawContext& frame, const World& world) const {
    const Options& options = services_->options();
    const bool grid = world.mode().grid;
    world.draw(frame.list);
    if (!grid) decorations_.draw(frame.list, world);
    if (expedition_) expedition_->livery.draw(frame.list, world);
    flash_reducer_.soften(frame.list, share_of(options.flashes));
    effects_.draw(frame.list, frame.progress - frame.lead,
                  {share_of(options.flashes), share_of(options.particles), least_text(frame)});
    // A colour-blind palette has no hues to spare.
    if (expedition_ && !ColourBlindFilter::dyes(options.palette)) expedition_->livery.dye(frame.list, world);
    // Classic has no hostile bullets, and its shots lie on their layer.
    if (!grid) colours_.apply(frame.list, options.palette);
    if (expedition_) expedition_->hud.draw_emblems(frame.list, world);
    aid_marks_.draw(frame.list, world, aids_);
    if (frame.inspect) debug_overlay_.draw_shapes(frame.list, world);
}

void PlayView::draw(const DrawContext& window, const World& world, const Screen* overlay) const {
    const DrawContext frame = window.inspect ? window.letterboxed() : window;
    if (frame.objects) *frame.objects = world.objects.size();
    const Options& options = services_->options();
    const Rect area = hud_.field_box(frame.viewport());
    const float scale = frame.view.scale * area.size().y / field.size().y;
    const View still{
        frame.view.to_pixels(area.min), scale, {frame.view.to_pixels(area.min), frame.view.to_pixels(area.max)}};

    frame.list.reset(frame.progress, frame.lead);
    setting_->draw(frame.list);
    frame.renderer.draw(frame.list, still);

    frame.list.reset(frame.progress);
    if (expedition_) expedition_->hud.add_under_ships(frame);
    hud_.add_under_ships(frame);
    flash_reducer_.soften(frame.list, share_of(options.flashes));
    frame.renderer.draw(frame.list, frame.view);

    const DrawContext step = frame.at(world.draw_progress(frame.progress));
    frame.list.reset(step.progress, step.lead);
    add_field(frame, world);
    const Vec2 shake = effects_.shake() * (scale * share_of(options.shake));
    frame.renderer.draw(frame.list, {still.origin + shake, scale, still.clip});

    frame.list.reset(frame.progress);
    hud_.add_over_ships(frame);
    tutorial_prompt_.add_to(frame);
    flash_reducer_.soften(frame.list, share_of(options.flashes));
    colours_.apply(frame.list, options.palette);
    if (expedition_) expedition_->choices.add_to(frame);
    if (overlay) overlay->add_to(frame);
    if (overlay && audience_ == HudAudience::spectator && !world.choice()) hud_.add_radio(frame);
    if (frame.inspect) debug_overlay_.draw_tree(frame.list, world);
    frame.renderer.draw(frame.list, frame.view);
}

}  // namespace turncoat
