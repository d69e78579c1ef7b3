// Ten fixed tasks at which a fleet is tried, with no pilot and no help from its flagship's gun.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <string_view>

#include "content/files/vfs.hpp"
#include "game/world.hpp"

namespace turncoat::balance {

class FiringRange {
public:
    struct Task {
        std::string_view name;
        std::string_view measure;
        double (FiringRange::*run)(std::span<const FleetEntry> fleet) const;
    };

    static const std::array<Task, 10> tasks;

    explicit FiringRange(const Vfs& assets);

    const Definitions& definitions() const { return *definitions_; }

    /// The damage a second that a fleet does to a wall across the field.
    double firepower(std::span<const FleetEntry> fleet) const;

private:
    World open(std::span<const FleetEntry> fleet, Vec2 flagship) const;
    double damage_to(std::span<const FleetEntry> fleet, Vec2 flagship, const HullKind* target,
                     std::span<const Vec2> places, bool focused) const;

    double armour(std::span<const FleetEntry> fleet) const;
    double crowds(std::span<const FleetEntry> fleet) const;
    double column(std::span<const FleetEntry> fleet) const;
    double flanks(std::span<const FleetEntry> fleet) const;
    double pursuit(std::span<const FleetEntry> fleet) const;
    double cover(std::span<const FleetEntry> fleet) const;
    double endurance(std::span<const FleetEntry> fleet) const;
    double charge(std::span<const FleetEntry> fleet) const;
    double reach(std::span<const FleetEntry> fleet) const;
    double income(std::span<const FleetEntry> fleet) const;

    std::shared_ptr<Definitions> definitions_;
    const HullKind* small_;
    const HullKind* large_;
    const HullKind* wall_;
    const HullKind* craft_;
    const BulletKind* bullet_;
};

}  // namespace turncoat::balance
