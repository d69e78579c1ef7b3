// The HUD's card for each slot of the fleet. It flashes when a ship joins, and shakes when that ship is hit.
#pragma once

#include <optional>
#include <vector>

#include "game/world.hpp"
#include "ui/screen.hpp"

namespace turncoat {

class FleetCards {
public:
    /// Each child of `cards` is a slot.
    FleetCards(const Content& content, const WidgetRef& cards);

    /// Shows so many cards, as far as there are enough. Until it is called, those that were drawn show.
    void set_slots(int slots);

    /// With no seat, it shows both players' allies.
    void observe(const World& world, std::optional<PlayerIndex> seat, bool shakes = true);

private:
    struct Card {
        WidgetRef empty, ally, icon, name, pips, joined;
        std::optional<WidgetRef> rank, next_out, marks;  ///< An older mod's HUD lacks these.
    };

    struct Member {
        Id id = Id::none;
        int pips = 0;
        Rank rank = Rank::recruit;
    };

    void fill(const Card& card, const Player& ship, const World& world, bool first) const;
    static void show_insignia(const Card& card, const Player& ship, const World& world, bool first);

    const Content* content_;
    WidgetRef group_;
    int slots_;
    std::vector<Card> cards_;
    std::vector<Member> members_;
    std::vector<Member> members_before_;
};

}  // namespace turncoat
