#include "scenes/practice/practice_fleet.hpp"

#include <algorithm>

#include "game/rules/promotion.hpp"

namespace turncoat {

HullSet hulls_in_usual_fleets(const Mode& mode) {
    HullSet hulls;
    for (const StageDef* stage : mode.stages) {
        for (const FleetEntry ally : stage->fleet) hulls.insert(ally.hull);
    }
    return hulls;
}

PracticeFleet::Kind PracticeFleet::kind() const {
    if (options_->fleet.empty()) return Kind::usual;
    return members().empty() ? Kind::none : Kind::own;
}

std::vector<FleetEntry> PracticeFleet::members() const {
    const Run run(*definitions_, *options_);
    std::vector<FleetEntry> fleet;
    // A stage's own fleet may be more than there is room for, and a run then takes as many as fit.
    int room = definitions_->rules.fleet.slots;
    for (const FleetEntry ally : run.starting_fleet()) {
        if (ally.hull->slots > room) continue;
        room -= ally.hull->slots;
        fleet.push_back(ally);
    }
    return fleet;
}

std::vector<std::size_t> PracticeFleet::slots() const {
    const std::vector<FleetEntry> fleet = members();
    std::vector<std::size_t> filled;
    for (std::size_t i = 0; i < fleet.size(); ++i)
        filled.insert(filled.end(), static_cast<std::size_t>(fleet[i].hull->slots), i);
    return filled;
}

// Merges happen before slots are counted, so a full fleet has room for the last of a set.
std::optional<Rank> PracticeFleet::prospect_of(const HullKind& recruit) const {
    std::vector<FleetEntry> fleet = members();
    fleet.push_back({&recruit});
    const std::size_t host = merge(fleet, fleet.size() - 1);
    int filled = 0;
    for (const FleetEntry ally : fleet) filled += ally.hull->slots;
    return filled <= definitions_->rules.fleet.slots ? std::optional(fleet[host].rank) : std::nullopt;
}

void PracticeFleet::use(const std::vector<FleetEntry>& fleet) {
    std::vector<FleetEntry> merged;
    for (const FleetEntry ally : fleet) {
        merged.push_back(ally);
        merge(merged, merged.size() - 1);
    }
    options_->fleet.clear();
    for (const FleetEntry ally : merged) options_->fleet.push_back(to_text(ally));
    if (merged.empty()) options_->fleet.emplace_back(no_fleet);
}

void PracticeFleet::add(const HullKind& recruit) {
    if (!prospect_of(recruit)) return;
    std::vector<FleetEntry> fleet = members();
    fleet.push_back({&recruit});
    use(fleet);
}

void PracticeFleet::remove(std::size_t member) {
    std::vector<FleetEntry> fleet = members();
    fleet.erase(fleet.begin() + static_cast<std::ptrdiff_t>(member));
    use(fleet);
}

std::size_t PracticeFleet::change_rank(std::size_t member) {
    if (!definitions_->rules.promotion) return member;
    std::vector<FleetEntry> fleet = members();
    Rank& rank = fleet[member].rank;
    rank = rank == Rank::ace ? Rank::recruit : rank_above(rank);
    const std::size_t host = merge(fleet, member);
    use(fleet);
    // A stage's own fleet may have held whole sets, which have now merged too.
    return std::min(host, members().size() - 1);
}

/// Merges the member's set into the first of them, if it is whole, and so on up. Returns where the member has gone.
std::size_t PracticeFleet::merge(std::vector<FleetEntry>& fleet, std::size_t member) const {
    const std::optional<PromotionRules>& rules = definitions_->rules.promotion;
    const FleetEntry ship = fleet[member];
    const auto in_set = [ship](FleetEntry other) { return other.hull == ship.hull && other.rank == ship.rank; };
    if (!rules || ship.rank == Rank::ace || std::ranges::count_if(fleet, in_set) < set_size(*rules, *ship.hull))
        return member;

    const auto host = static_cast<std::size_t>(std::ranges::find_if(fleet, in_set) - fleet.begin());
    fleet[host].rank = rank_above(ship.rank);
    std::erase_if(fleet, in_set);
    return merge(fleet, host);
}

}  // namespace turncoat
