#include "scenes/field/play_view.hpp"

#include "platform/renderer.hpp"
#include "scenes/field/installed_art.hpp"

namespace turncoat {

PlayView::PlayView(const Services& services, TexturePool::Scope& textures, const Gameplay& gameplay, const World& world,
                   Audience audience)
    : content_(&services.content),
      host_(services.host),
      hud_(services, textures, world, audience),
      sounds_(services, textures),
      effects_(services.content.strings, textures, hud_.field_scale()),
      trimmings_(textures, hud_.field_scale()),
      x_ray_(services, textures),
      tick_observed_(world.tick()) {
    load_sprites(gameplay, services.content, textures, hud_.field_scale());
    for (std::size_t i = world.run().first_stage; i <= world.run().last_stage; ++i) {
        const Layout& layout = scenery_of(*world.mode().stages[i], services.content);
        scenery_.try_emplace(&layout, layout, textures, services.audio, hud_.field_scale());
    }
    scroll(world);
    if (world.tick() > 0) jump(world);
}

void PlayView::observe(const World& world) {
    const bool stepped = std::exchange(tick_observed_, world.tick()) != world.tick();
    const std::span<const Event> events = stepped ? world.events() : std::span<const Event>();
    if (stepped && !silent_) sounds_.play(world);
    scroll(world);
    effects_.observe(world, events);
    hud_.observe(world, events);
    if (!silent_) hud_.chime();
    if (host_ != nullptr && std::ranges::find(events, EventKind::runaway, &Event::kind) != events.end()) {
        host_->warn(world.last_runaway());
    }
}

void PlayView::jump(const World& world) {
    tick_observed_ = world.tick();
    scroll(world);
    effects_.clear();
    hud_.jump(world);
}

// Like the World's objects, the scenery is drawn on its way from the tick before, whichever tick was shown last.
void PlayView::scroll(const World& world) {
    Scenery& scenery = scenery_.at(&scenery_of(world.stage.plan(), *content_));
    const bool moving = world.stage.clock() > 0 && world.result == Result::running;
    const Scenery::Moment now{world.stage.scrolled(), world.tick()};
    scenery.scroll(moving ? Scenery::Moment{now.scrolled - world.stage.scroll_speed(), now.tick - 1} : now, now);
    scenery_in_view_ = &scenery;
}

void PlayView::draw(const Frame& window, const World& world, const Screen* overlay) const {
    const Frame frame = window.inspect ? window.letterboxed() : window;
    const Rect area = hud_.field_area();
    const float scale = frame.view.scale * hud_.field_scale();
    const View still{
        frame.view.to_pixels(area.min), scale, {frame.view.to_pixels(area.min), frame.view.to_pixels(area.max)}};

    frame.list.reset(frame.progress);
    scenery_in_view_->draw(frame.list);
    frame.renderer.draw(frame.list, still);

    frame.list.reset(frame.progress);
    hud_.add_under_ships(frame);
    frame.renderer.draw(frame.list, frame.view);

    frame.list.reset(world.draw_progress(frame.progress));
    world.draw(frame.list);
    if (!world.mode().classic()) trimmings_.draw(frame.list, world);
    effects_.draw(frame.list, frame.progress);
    if (frame.inspect) x_ray_.draw_shapes(frame.list, world);
    frame.renderer.draw(frame.list, {still.origin + effects_.shake() * scale, scale, still.clip});

    frame.list.reset(frame.progress);
    hud_.add_over_ships(frame);
    if (overlay) overlay->add_to(frame);
    if (frame.inspect) x_ray_.draw_tree(frame.list, world);
    frame.renderer.draw(frame.list, frame.view);
}

}  // namespace turncoat
