#include "scenes/field/play_view.hpp"

#include "platform/renderer.hpp"

namespace turncoat {

PlayView::PlayView(const Services& services, TexturePool::Scope& textures, const World& world)
    : hud_(services, textures, world),
      effects_(services.content.strings, textures, hud_.field_scale()),
      trimmings_(textures, hud_.field_scale()) {
    for (const ImageUse& image : services.content.gameplay.images) textures.load(image.path, hud_.field_scale());
    for (std::size_t i = world.run().first_stage; i <= world.run().last_stage; ++i) {
        scenery_.emplace_back(services.content.scenery(*world.mode().stages[i]), textures, services.audio,
                              hud_.field_scale());
    }
    scroll(world);
}

void PlayView::observe(const World& world) {
    scroll(world);
    effects_.observe(world);
    hud_.observe(world);
}

std::size_t PlayView::stage_index(const World& world) {
    return static_cast<std::size_t>(world.stage.number() - 1) - world.run().first_stage;
}

// The view starts at the bottom of the map and climbs. Each layer follows by its own parallax factor.
void PlayView::scroll(const World& world) {
    Screen& scenery = scenery_[stage_index(world)];
    const float top = std::max(0.0f, scenery.size().y - field.max.y - world.stage.scrolled());
    for (const Piece& layer : scenery.root().children()) {
        const LayoutNode& design = layer.widget().design();
        const Vec2 drifted = design.drift * static_cast<float>(world.tick());
        layer.widget().offset = design.offset + drifted - Vec2{0, top * design.parallax.y};
    }
    if (world.stage.clock() == 0) scenery.root().snap();
    scenery.update();
}

void PlayView::draw(const Frame& frame, const World& world) const {
    const Rect area = hud_.field_area();
    const float scale = frame.view.scale * hud_.field_scale();
    const View still{
        frame.view.to_pixels(area.min), scale, {frame.view.to_pixels(area.min), frame.view.to_pixels(area.max)}};

    frame.list.reset(frame.progress);
    scenery_[stage_index(world)].draw(frame.list);
    frame.renderer.draw(frame.list, still);

    frame.list.reset(world.draw_progress(frame.progress));
    world.draw(frame.list);
    if (!world.mode().classic()) trimmings_.draw(frame.list, world);
    effects_.draw(frame.list, frame.progress);
    frame.renderer.draw(frame.list, {still.origin + effects_.shake() * scale, scale, still.clip});

    hud_.draw(frame);
}

}  // namespace turncoat
