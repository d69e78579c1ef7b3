// An Expedition's chart, an act at a time, with the stop that is in hand described below it.
#pragma once

#include <optional>
#include <vector>

#include "game/world.hpp"
#include "view/expedition/expedition_art.hpp"

namespace turncoat {

class ChartView {
public:
    /// The art and the page's screen must outlive it.
    ChartView(const Content& content, const WidgetRef& page, const ExpeditionArt& art);

    void take_in_hand(std::size_t stop) { in_hand_ = stop; }

    /// Any stop can be looked at. Returns the option that was chosen, if one was.
    std::optional<std::size_t> respond(const MenuInput& input, const Expedition& expedition);

    void show(const World& world) const;

private:
    std::size_t first_of_act() const { return in_hand_ / Chart::stops_in_act * Chart::stops_in_act; }
    void move(const MenuInput& input, const Expedition& expedition);
    void show_stop(const WidgetRef& piece, const Stop& stop) const;
    void show_legs(const Expedition& expedition, const std::vector<bool>& ahead) const;
    void describe(const Expedition& expedition) const;

    const Content* content_;
    const ExpeditionArt* art_;
    WidgetRef page_;
    std::vector<WidgetRef> stops_;
    std::size_t in_hand_ = 0;  ///< Among all of the chart's stops.
};

}  // namespace turncoat
