#include "game/components/formation.hpp"

#include <bitset>

#include "game/expedition/boons.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/stats.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

struct Member {
    Ship* ship = nullptr;
    Vec2 place;  ///< Where it is to be, on the field.
    bool orbits = false;
};

/// Some of a fleet, with no allocation.
class Members {
public:
    void add(Ship& ship) {
        if (size_ < all_.size()) all_[size_++] = {&ship};
    }
    std::span<Member> all() { return std::span(all_).first(size_); }

private:
    std::array<Member, FleetRules::most_slots> all_;
    std::size_t size_ = 0;
};

Vec2 offset_of(std::span<const Vec2> stations, std::size_t station) {
    // A fleet that outnumbers its stations goes round again, farther out.
    const std::size_t lap = station / stations.size();
    return stations[station % stations.size()] * (1 + 0.6f * static_cast<float>(lap));
}

// Hands the stations from `first` on to these ships. One that already has one of them keeps it, so that a loss moves
// one ship and not the whole fleet.
void assign_stations(std::span<Member> members, std::size_t first) {
    std::bitset<2 * FleetRules::most_slots> taken;
    for (const Member& member : members) {
        std::optional<std::size_t>& station = member.ship->components.get<Ally>()->station;
        if (station && *station >= first && *station < first + members.size() && !taken[*station]) {
            taken.set(*station);
        } else {
            station.reset();
        }
    }
    std::size_t next = first;
    for (const Member& member : members) {
        std::optional<std::size_t>& station = member.ship->components.get<Ally>()->station;
        if (station) continue;
        while (taken[next]) ++next;
        station = next++;
    }
}

// What would stick out of the field is bent along its edge, in place of being piled up there.
Vec2 folded(Vec2 flagship, Vec2 offset, const Rect& area) {
    const Vec2 wanted = flagship + offset;
    const Vec2 edge = area.clamp(wanted);
    const float outward = offset.x < 0 ? -1 : 1;
    const float inward = flagship.y > area.centre().y ? -1 : 1;
    return area.clamp(edge + Vec2{outward * std::abs(wanted.y - edge.y), inward * std::abs(wanted.x - edge.x)});
}

// How far `place` must move to be `gap` from `other`.
Vec2 push_from(Vec2 other, Vec2 place, float gap, Vec2 way_out) {
    const float apart = distance(place, other);
    if (apart >= gap) return {};
    return (apart > 1 ? (place - other) / apart : way_out) * (gap - apart);
}

/// Gives each ship of a fleet its room. Hulls differ in size and edges bend the shape, so stations alone do not.
struct Spacer {
    // Neighbours are nudged apart, which keeps the shape. In a corner that is not enough.
    void separate() const {
        constexpr int most_passes = 12;
        for (int pass = 0; pass < most_passes; ++pass) {
            bool moved = false;
            for (std::size_t i = 0; i < members.size(); ++i) moved = nudge(i) || moved;
            if (!moved) break;
        }
        for (std::size_t i = 0; i < members.size(); ++i) members[i].place = nearest_gap(i);
    }

    float gap_to_flagship(const Member& member) const {
        return elbow_room_of(flagship) + elbow_room_of(*member.ship) + (member.orbits ? 0 : orbit_lane);
    }

    bool nudge(std::size_t index) const {
        Member& one = members[index];
        const Vec2 inward = heading(bearing(area.centre() - one.place));
        Vec2 push = push_from(flagship.position, one.place, gap_to_flagship(one), inward);
        for (Member& other : members.first(index)) {
            const float gap = elbow_room_of(*one.ship) + elbow_room_of(*other.ship);
            const Vec2 share = push_from(other.place, one.place, gap, inward) / 2;
            other.place = area.clamp(other.place - share);
            push += share;
        }
        one.place = area.clamp(one.place + push);
        return length_squared(push) > 0.25f;
    }

    // The nearest place that is clear of the flagship and of the members before it.
    Vec2 nearest_gap(std::size_t index) const {
        constexpr float snug = 0.85f;
        constexpr int rings = 20;
        constexpr int spokes = 12;
        const Member& one = members[index];
        const auto is_free = [&](Vec2 place) {
            const auto crowds = [&](const Member& other) {
                return within(other.place, place, snug * (elbow_room_of(*one.ship) + elbow_room_of(*other.ship)));
            };
            return area.contains(place) && !within(flagship.position, place, snug * gap_to_flagship(one)) &&
                   std::ranges::none_of(members.first(index), crowds);
        };
        if (is_free(one.place)) return one.place;
        for (int ring = 1; ring <= rings; ++ring) {
            for (int spoke = 0; spoke < spokes; ++spoke) {
                const Vec2 place =
                    one.place + heading(static_cast<float>(spoke) * 360 / spokes) * (12 * static_cast<float>(ring));
                if (is_free(place)) return place;
            }
        }
        return one.place;
    }

    std::span<Member> members;
    const Ship& flagship;
    Rect area;
    float orbit_lane = 0;  ///< The width that is kept clear around the flagship, for those that circle it.
};

void glide(const Member& member, const Ship& flagship) {
    Vec2& offset = member.ship->components.get<Ally>()->offset;
    const Vec2 wanted = member.place - flagship.position;
    offset = approach(offset, wanted, std::min(1.5f + 0.14f * distance(offset, wanted), 9.0f));
}

}  // namespace

float elbow_room_of(const Ship& ship) {
    constexpr float of_flagship = 26;
    return ship.components.has<Flagship>() ? of_flagship
                                           : ship.hull().hitbox.radius + 5 + 2 * static_cast<float>(ship.rank);
}

void Formation::update(Ship& flagship, World& world, const Input& input) const {
    if (world.fleets[flagship.seat].flagship != flagship.id()) return;
    Members light;
    Members heavy;
    Members mirrors;
    Members orbiters;
    for_each_ally(world, flagship.seat, [&](Ship& ally) {
        if (ally.components.has<AllyMirrorController>()) {
            mirrors.add(ally);
        } else if (stat(world, ally, Stat::orbit) != 0) {
            orbiters.add(ally);
        } else {
            (ally.hull().heavy() ? heavy : light).add(ally);
        }
    });
    assign_stations(light.all(), 0);
    assign_stations(heavy.all(), light.all().size());

    const Rect area = world.reachable_area();
    const FormationDef* of_boon = world.expedition() ? formation_from_boons(*world.expedition()) : nullptr;
    const FormationDef& shape = of_boon ? *of_boon : *def;
    const bool focused = input.seats[flagship.seat].holds(Button::focus);
    const auto station_of = [&](const Member& member) {
        const Vec2 offset =
            offset_of(focused ? shape.focused : shape.spread, member.ship->components.get<Ally>()->station.value_or(0));
        return focused || shape.spin == 0 ? offset
                                          : rotated(offset, shape.spin * static_cast<float>(world.tick() % 3600));
    };
    Members fleet;
    const auto post = [&](const Member& member, Vec2 offset) {
        fleet.add(*member.ship);
        fleet.all().back().place = folded(flagship.position, offset, area);
    };
    for (Members* some : {&light, &heavy}) {
        for (const Member& member : some->all()) post(member, station_of(member));
    }
    // There is only one reflection, so each further mirror ship flies ahead of the last.
    Vec2 reflection{2 * (field.centre().x - flagship.position.x), 0};
    for (const Member& member : mirrors.all()) {
        post(member, reflection);
        reflection.y -= 2 * elbow_room_of(*member.ship);
    }
    float phase = 0;
    float lane = 0;
    for (const Member& member : orbiters.all()) {
        const float turned = stat(world, *member.ship, Stat::orbit) * static_cast<float>(world.tick() % 3600);
        post(member, heading(turned + phase) * (elbow_room_of(flagship) + elbow_room_of(*member.ship)));
        fleet.all().back().orbits = true;
        lane = std::max(lane, 2 * elbow_room_of(*member.ship));
        phase += 360 / static_cast<float>(orbiters.all().size());
    }

    Spacer{fleet.all(), flagship, area, lane}.separate();
    for (const Member& member : fleet.all()) glide(member, flagship);
}

}  // namespace turncoat
