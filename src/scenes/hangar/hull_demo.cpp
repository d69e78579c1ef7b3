#include "scenes/hangar/hull_demo.hpp"

#include "game/objects/factory.hpp"
#include "platform/render/renderer.hpp"
#include "profile/options.hpp"

namespace turncoat {
namespace {

constexpr Vec2 flagship_start{150, 590};
constexpr Vec2 ally_offset{46, -40};
constexpr int ticks_to_cross = 150;
constexpr int ticks_between_targets = 40;

// The first is low enough to be seen in the shortest box.
constexpr std::array<float, 3> lanes{485, 300, 160};
constexpr float off_field = 24;

const Path& crossing() {
    static const Path path{{{.at = {}}, {.at = {field.max.x + 4 * off_field, 0}}}};
    return path;
}

World empty_world(const Content& content) {
    World world(content.gameplay.definitions, {});
    world.step({});
    world.objects.for_each<Enemy>([&](const Enemy& enemy) { world.objects.release(enemy.id()); });
    world.flagship(0)->jump_to(flagship_start);
    // It took up its gun in that first step. Every shot is to be the ally's.
    disarm(world, *world.flagship(0));
    world.commit();
    return world;
}

}  // namespace

HullDemo::HullDemo(const Services& services, TexturePool::Scope& textures, const HullKind& target, float magnification)
    : services_(&services),
      empty_(empty_world(services.content)),
      world_(empty_),
      target_(&target),
      effects_(services.content.strings, textures, magnification),
      decorations_(textures, magnification),
      flash_reducer_(empty_.definitions()) {}

void HullDemo::show(const HullKind* ally, Rank rank) {
    ally_ = ally;
    rank_ = rank;
    world_ = empty_;
    effects_.clear();
    if (ally == nullptr) return;
    const auto* formation = world_.run().flagship->behaviours.find<FormationDef>();
    const Vec2 station = formation ? formation->spread.front() : ally_offset;
    spawn(world_, ally, flagship_start + station, Id::none,
          {.side = Side::friendly, .rank = rank, .joins_fleet = true});
    world_.commit();
}

void HullDemo::update() {
    if (!world_.fleets[0].on_field()) show(ally_, rank_);
    if (ally_ != nullptr && world_.tick() % ticks_between_targets == 0) send_target();

    // Allies fire only what the flagship's own gun has earned, and it is silent.
    constexpr float plenty = 10'000;
    world_.fleets[0].firepower = plenty;
    Input input;
    input.seats[0].hold(Button::fire);
    constexpr float quarter_speed = 0.25f;
    input.seats[0].steer({world_.tick() / ticks_to_cross % 2 == 0 ? quarter_speed : -quarter_speed, 0});
    world_.step(input);

    // The stage is held at its first tick, so none of its waves ever comes.
    world_.stage = empty_.stage;
    // Nothing is sacrificed here, so the badge and the outline of its blast would only be in the way.
    world_.fleets[0].sacrifice_target = Id::none;
    effects_.observe(world_, world_.events());
}

void HullDemo::send_target() {
    const auto number = static_cast<std::size_t>(world_.tick() / ticks_between_targets);
    const bool from_right = number % 2 == 1;
    const Vec2 start{from_right ? field.max.x + off_field : -off_field, lanes.at(number % lanes.size())};
    spawn(world_, target_, start, Id::none,
          {.health = 1, .harmless = true, .path = &crossing(), .mirrored = from_right});
}

void HullDemo::draw(const DrawContext& frame, const Rect& box) const {
    frame.list.reset(frame.progress);
    world_.draw(frame.list);
    decorations_.draw(frame.list, world_);
    const Options& options = services_->options();
    flash_reducer_.soften(frame.list, share_of(options.flashes));
    effects_.draw(frame.list, frame.progress, {share_of(options.flashes), share_of(options.particles)});

    const Rect pixels{frame.view.to_pixels(box.min), frame.view.to_pixels(box.max)};
    const float scale = pixels.size().x / field.size().x;
    frame.renderer.draw(frame.list, {pixels.max - field.max * scale, scale, pixels});
}

}  // namespace turncoat
