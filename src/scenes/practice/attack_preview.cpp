#include "scenes/practice/attack_preview.hpp"

#include "platform/render/renderer.hpp"
#include "profile/options.hpp"

namespace turncoat {
namespace {

// Long enough to show an attack, and too short for it to wear the fleet away.
constexpr int ticks_shown = 14 * ticks_per_second;

}  // namespace

AttackPreview::AttackPreview(const Services& services, TexturePool::Scope textures, const RunOptions& options,
                             float magnification)
    : services_(&services),
      textures_(std::move(textures)),
      start_(services.content.gameplay.definitions, options),
      world_(start_),
      setting_(services, textures_.open_another(), services.content.gameplay, start_.run(), 0, start_.stage.segment(),
               magnification),
      decorations_(textures_, magnification),
      aid_marks_(textures_, magnification),
      colours_(start_.definitions(), textures_, start_.run().players),
      flash_reducer_(start_.definitions()) {
    setting_.follow(world_);
}

void AttackPreview::update() {
    if (load_progress() < 1) return;
    if (world_.tick() == ticks_shown || world_.stage.over()) world_ = start_;
    world_.fleets[0].safe.extend_to(ticks_per_second);
    world_.step({});
    setting_.follow(world_);
}

void AttackPreview::draw(const DrawContext& frame, const Rect& area, PracticeOverlay aids) const {
    if (load_progress() < 1) return;
    const Rect pixels{frame.view.to_pixels(area.min), frame.view.to_pixels(area.max)};
    const View view{pixels.min, pixels.size().y / field.size().y, pixels};

    frame.list.reset(frame.progress);
    setting_.draw(frame.list);
    frame.renderer.draw(frame.list, view);

    frame.list.reset(world_.draw_progress(frame.progress));
    world_.draw(frame.list);
    decorations_.draw(frame.list, world_);
    flash_reducer_.soften(frame.list, share_of(services_->options().flashes));
    colours_.apply(frame.list, services_->options().palette);
    aid_marks_.draw(frame.list, world_, aids);
    frame.renderer.draw(frame.list, view);
}

}  // namespace turncoat
