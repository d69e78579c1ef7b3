#include "view/fleet_preview.hpp"

#include "game/draw/fleet_cues.hpp"
#include "object/tree.hpp"
#include "platform/render/renderer.hpp"
#include "view/replay_art_fallback.hpp"

namespace turncoat {
namespace {

// Only the hulls: what their components draw is for play.
void draw_with_parts(DrawList& list, const World& world, const Ship& ship) {
    draw_hull(list, ship);
    for_each_child(world.objects, ship.id(),
                   [&](const auto& part) { draw_with_parts(list, world, static_cast<const Ship&>(part)); });
}

}  // namespace

void load_rank_signs(const Content& content, TexturePool::Scope& textures, float magnification) {
    const std::optional<SpriteDef>& signs = content.gameplay.definitions->rules.cues.rank;
    for (const ImageUse& image : content.gameplay.images) {
        if (signs && signs->image == ImageId(image.path)) textures.load(image.path, magnification);
    }
}

FleetPreview::FleetPreview(const Content& content, TexturePool::Scope& textures, World world,
                           std::span<const Vec2> berths, float magnification)
    : world_(std::move(world)),
      cues_(&content.gameplay.definitions->rules.cues),
      decorations_(textures, magnification),
      fliers_{{world_.fleets[0].flagship, {}}} {
    world_.objects.for_each<Ship>([&](Ship& ship) {
        if (ship.id() == fliers_.front().id || world_.objects.hierarchy().parent_of(ship.id()) != Id::none) return;
        // One that is flying into a merge already counts in the rank of its host.
        if (ship.side == Side::friendly && !ship.components.has<MergeController>() && fliers_.size() <= berths.size()) {
            fliers_.push_back({ship.id(), berths[fliers_.size() - 1]});
        } else {
            world_.objects.release(ship.id());
        }
    });
    world_.commit();

    HullSet preload;
    world_.objects.for_each<Player>([&](Player& ship) {
        preload.insert(&ship.hull());
        ship.appearance = {};
        ship.appearance.rank = ship.rank;
        ship.marks = 0;
        ship.set_tint(ship.hull().look(Side::friendly).tint);
    });
    load_hulls(content.gameplay, preload, content, textures, magnification, world_.run().players);
    if (!berths.empty()) load_rank_signs(content, textures, magnification);
    for (const Flier& flier : fliers_) {
        Ship& ship = *world_.objects.find<Ship>(flier.id);
        ship.pose = {};
        ship.position = flier.berth;
    }
    place_children(world_.objects);
    update();
}

void FleetPreview::update() {
    constexpr Vec2 swell{2, 3};
    constexpr int degrees_apart = 67;
    age_ = (age_ + 1) % 360;
    world_.objects.begin_tick();
    int phase = age_;
    for (const Flier& flier : fliers_) {
        const auto angle = static_cast<float>(phase);
        world_.objects.find<Ship>(flier.id)->position =
            flier.berth + swell * Vec2{heading(angle).x, heading(2 * angle).x};
        phase += degrees_apart;
    }
    place_children(world_.objects);
}

void FleetPreview::draw(const DrawContext& frame, Vec2 place, float magnification) const {
    frame.list.reset(frame.progress);
    for (const Flier& flier : fliers_) {
        const Ship& ship = *world_.objects.find<Ship>(flier.id);
        draw_with_parts(frame.list, world_, ship);
        draw_rank(frame.list, ship, *cues_);
    }
    decorations_.draw(frame.list, world_);
    frame.renderer.draw(frame.list, {frame.view.to_pixels(place), frame.view.scale * magnification, frame.view.clip});
}

}  // namespace turncoat
