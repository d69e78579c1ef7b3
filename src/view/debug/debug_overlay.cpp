#include "view/debug/debug_overlay.hpp"

#include "object/tree.hpp"
#include "ui/text_layout.hpp"
#include "view/effects/palette.hpp"

namespace turncoat {
namespace {

struct ShipTreeRow {
    const Ship* ship;
    int depth;
};

void list_branch(const World& world, const Ship& ship, int depth, std::vector<ShipTreeRow>& branches) {
    branches.push_back({&ship, depth});
    for_each_child(world.objects, ship.id(),
                   [&](const auto& part) { list_branch(world, static_cast<const Ship&>(part), depth + 1, branches); });
}

std::string health_of(const Ship& ship) {
    if (const auto* ally = ship.components.get<Ally>()) return std::to_string(ally->pips);
    const auto* health = ship.components.get<Health>();
    return health ? std::to_string(health->points) : "";
}

}  // namespace

DebugOverlay::DebugOverlay(const Services& services, TexturePool::Scope& textures)
    : outlines_(textures),
      panel_(std::make_unique<Screen>(services.content.screen("inspector"), textures, services.audio)) {}

void DebugOverlay::draw_shapes(DrawList& list, const World& world) const {
    world.objects.for_each<Ship>([&](const Ship& ship) {
        const Vec2 place = ship.sprite(list).position;
        const Hitbox hitbox =
            ship.components.has<Ally>() ? Hitbox{.radius = world.rules().fleet.ally_radius} : ship.hull().hitbox;
        outlines_.draw_hitbox(list, place, hitbox,
                              ship.side == Side::hostile ? DebugDraw::hostile_colour : palette::white);
        if (const auto* follower = ship.components.get<PathFollower>()) draw_path(list, place, *follower);
    });
    world.objects.for_each<Bullet>([&](const Bullet& bullet) {
        outlines_.draw_hitbox(list, place_of(bullet, list.steady_progress()), {.radius = bullet.kind(world).radius},
                              bullet.hostile() ? DebugDraw::hostile_colour : palette::white);
    });
}

void DebugOverlay::draw_tree(DrawList& list, const World& world) const {
    std::vector<ShipTreeRow> branches;
    world.objects.for_each<Ship>([&](const Ship& ship) {
        if (world.objects.hierarchy().parent_of(ship.id()) == Id::none) list_branch(world, ship, 0, branches);
    });

    Screen& panel = *panel_;
    panel["counts"].fill({{"ships", std::to_string(branches.size())},
                          {"bullets", std::to_string(world.objects.count<Bullet>())},
                          {"pickups", std::to_string(world.objects.count<Pickup>())}});
    const std::vector<WidgetRef> rows = panel["rows"].children();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows[i].show(i < branches.size());
        if (i >= branches.size()) continue;
        const auto [ship, depth] = branches[i];
        rows[i]["id"].fill(std::to_string(static_cast<unsigned>(ship->id())));
        fill_to_fit(rows[i]["hull"], std::string(3 * static_cast<std::size_t>(depth), ' ') + ship->hull().name);
        rows[i]["hull"].widget().set_tint(Tint::all(ship->side == Side::hostile ? palette::fire : palette::cyan));
        rows[i]["health"].fill(health_of(*ship));
    }
    panel.update();
    panel.draw(list);
}

void DebugOverlay::draw_path(DrawList& list, Vec2 flier, const PathFollower& follower) const {
    if (!follower.path) return;
    const Vec2 flip = mirroring(follower.mirrored);
    Vec2 from = flier;
    for (std::size_t i = follower.next_point; i < follower.path->points.size(); ++i) {
        const Path::Point& point = follower.path->points[i];
        const Vec2 to = flier + (point.at - follower.along) * flip;
        outlines_.draw_line(list, std::exchange(from, to), to, palette::gold);
        if (point.pause > 0) outlines_.draw_hitbox(list, to, {.half_size = {3, 3}}, palette::gold);
    }
}

}  // namespace turncoat
