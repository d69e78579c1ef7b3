#include "view/stage_assets.hpp"

#include "profile/options.hpp"
#include "view/replay_art_fallback.hpp"

namespace turncoat {

StageAssets::StageAssets(const Services& services, TexturePool::Scope textures, const LoadedGameplay& gameplay,
                         const Run& run, int number, const StageSegment& segment, float magnification)
    : services_(&services),
      textures_(std::move(textures)),
      number_(number),
      segment_(segment),
      background_(scenery_of(*segment_.main_spawns.plan, services.content), textures_, services.audio, magnification),
      backdrop_(services.content, textures_, hulls_to_load(*gameplay.definitions, run, segment_), magnification),
      veil_(textures_.load("sprites/hud/solid.svg")) {
    load_sprites(gameplay, hulls_to_load(*gameplay.definitions, run, segment_), services.content, textures_,
                 magnification, run.players);
    if (run.mode->order == StageOrder::expedition) load_liveries(gameplay, services.content, textures_, magnification);
}

// Like the World's objects, the scenery is drawn on its way from the tick before, whichever tick was shown last.
void StageAssets::follow(const World& world) {
    const StageDirector& stage = world.stage;
    began_ = std::min(began_, world.tick() - stage.clock());
    const Background::Moment now{stage.scrolled(), world.tick() - began_, stage.chased()};
    const Background::Moment before{now.scrolled - stage.scroll_speed(), now.tick - 1,
                                    now.chased - stage.chase_speed()};
    const bool moving =
        stage.clock() > segment_.first_tick && world.result == Result::running && !world.offer.running();
    background_.scroll(moving ? before : now, now, share_of(services_->options().flashes));
    backdrop_.follow(world);
    darkness_ = darkness(world);
}

// One place gives way to the next through the dark.
float StageAssets::darkness(const World& world) const {
    const StageDirector& stage = world.stage;
    constexpr int fade_ticks = 36;
    int from_change = fade_ticks;
    if (number_ > 0) from_change = std::min(from_change, stage.clock() - segment_.first_tick);
    if (stage.over() && stage.leads_on(world)) from_change = std::min(from_change, stage.outro_left());
    return 1 - static_cast<float>(from_change) / fade_ticks;
}

void StageAssets::draw(DrawList& list) const {
    const float light = (1 - darkness_) * (1 - share_of(services_->options().dimming));
    if (light > 0) background_.draw(list);
    backdrop_.draw(list);
    const Vec2 size = textures_.size_of(veil_);
    const Transform over_field{0, {field.size().x / size.x, field.size().y / size.y}, 1 - light};
    list.add(
        {{.image = veil_, .tint = Tint::all(backdrop)}, field.centre(), over_field, std::numeric_limits<Layer>::max()});
}

}  // namespace turncoat
