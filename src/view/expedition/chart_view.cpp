#include "view/expedition/chart_view.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "ui/display_names.hpp"
#include "ui/menu.hpp"
#include "view/effects/palette.hpp"
#include "view/expedition/cards.hpp"
#include "view/expedition/fleet_strips.hpp"

namespace turncoat {
namespace {

// Which stops the run can still come to.
std::vector<bool> stops_ahead(const Expedition& expedition) {
    const std::vector<Stop>& stops = expedition.chart->stops;
    std::vector<bool> ahead(stops.size());
    for (const std::size_t next : expedition.here().leads_to) ahead[next] = true;
    for (std::size_t i = 0; i < stops.size(); ++i) {
        for (const std::size_t next : stops[i].leads_to) ahead[next] = ahead[next] || ahead[i];
    }
    return ahead;
}

bool visited(const Expedition& expedition, std::size_t stop) {
    return std::ranges::count(expedition.route, stop) > 0;
}

// The stops on offer stand out, those beyond them recede, and those out of reach all but vanish.
float prominence(const Expedition& expedition, std::size_t stop, bool ahead, std::size_t in_hand) {
    if (stop == in_hand || std::ranges::count(expedition.here().leads_to, stop) > 0) return 1;
    return ahead || visited(expedition, stop) ? 0.55f : 0.2f;
}

// A leg ends here, or it would show through a faded token. The picture has a margin round the disc.
float rim_of(const WidgetRef& stop) {
    return stop["token"].widget().design().size.x * 0.44f;
}

void lay_leg(const WidgetRef& leg, Vec2 origin, Vec2 from, Vec2 to, Colour colour, float alpha) {
    Widget& line = leg.widget();
    leg.show();
    // A copy's offset is from where the first was drawn.
    line.offset = (from + to) / 2 - origin;
    line.pose.rotation = bearing(to - from) + 90;
    line.pose.scale.x = line.design().pose.scale.x * distance(from, to) / line.design().size.x;
    line.pose.alpha = alpha;
    line.look.tint = Tint::all(colour);
}

}  // namespace

ChartView::ChartView(const Content& content, const WidgetRef& page, const ExpeditionArt& art)
    : content_(&content), art_(&art), page_(page), stops_(page["stops"].children()) {
    if (stops_.size() != Chart::stops_in_act)
        throw Error({page.screen().file()}, fmt::format("its 'stops' layer needs {} stops", Chart::stops_in_act));
}

// Left and right go round the stops that are on offer, or in another act round all of its stops.
void ChartView::move(const MenuInput& input, const Expedition& expedition) {
    const auto& offered = expedition.here().leads_to;
    const std::size_t acts = expedition.rules->acts.size();
    const std::size_t act_offered = offered[0] / Chart::stops_in_act;
    std::size_t act = in_hand_ / Chart::stops_in_act;
    if (input.up != input.down) {
        act = cycle(act, acts, input.down, input.up);
        in_hand_ = act == act_offered ? offered[0] : act * Chart::stops_in_act;
    } else if (input.left != input.right && act != act_offered) {
        in_hand_ = first_of_act() + cycle(in_hand_ - first_of_act(), Chart::stops_in_act, input.left, input.right);
    } else if (input.left != input.right) {
        const auto place = static_cast<std::size_t>(std::ranges::find(offered, in_hand_) - offered.begin());
        in_hand_ = offered[place == offered.size() ? 0 : cycle(place, offered.size(), input.left, input.right)];
    }
}

std::optional<std::size_t> ChartView::respond(const MenuInput& input, const Expedition& expedition) {
    constexpr float slack = 18;
    const std::size_t before = in_hand_;
    const Pointer& pointer = input.pointer;
    bool chosen = input.confirm;
    move(input, expedition);
    // A finger has no hover, so its first tap only takes a stop in hand.
    const bool points = pointer.clicked || (pointer.moved && !pointer.touch);
    for (std::size_t i = 0; points && i < stops_.size(); ++i) {
        if (!stops_[i]["token"].holds(pointer, pointer.position, slack)) continue;
        in_hand_ = first_of_act() + i;
        chosen = pointer.clicked && (in_hand_ == before || !pointer.touch);
    }
    if (in_hand_ != before) page_.screen()["menu-move"].play();

    const auto& offered = expedition.here().leads_to;
    const std::size_t* option = std::ranges::find(offered, in_hand_);
    if (chosen && option != offered.end()) return static_cast<std::size_t>(option - offered.begin());
    if (input.confirm) in_hand_ = offered[0];
    return std::nullopt;
}

void ChartView::show(const World& world) const {
    const Expedition& expedition = *world.expedition();
    const std::vector<bool> ahead = stops_ahead(expedition);
    const std::size_t first = first_of_act();
    page_["act"].fill({{"number", std::to_string(first / Chart::stops_in_act + 1)},
                       {"count", std::to_string(expedition.rules->acts.size())}});
    show_classes(page_["classes"], expedition, *art_);
    for (std::size_t i = 0; i < stops_.size(); ++i) {
        show_stop(stops_[i], expedition.chart->stops[first + i]);
        stops_[i]["glow"].show(first + i == in_hand_);
        stops_[i].widget().pose.alpha = prominence(expedition, first + i, ahead[first + i], in_hand_);
    }
    show_legs(expedition, ahead);

    const WidgetRef marker = page_["flagship"];
    const std::size_t next_act = expedition.here().leads_to[0] / Chart::stops_in_act * Chart::stops_in_act;
    const bool within_act = !expedition.route.empty() && expedition.route.back() >= next_act;
    art_->put(marker, first == next_act ? world.run().flagship->look(Side::friendly) : SpriteDef{});
    marker.shift(within_act ? stops_[expedition.route.back() - next_act]["berth"].area().centre() -
                                  marker.widget().design().offset
                            : Vec2{});
    marker.snap();
    describe(expedition);
}

void ChartView::show_stop(const WidgetRef& piece, const Stop& stop) const {
    art_->put(piece["place"], stop.has_fight() ? art_->of(*stop.place) : SpriteDef{});
    art_->put(piece["token"], art_->token(word_for(stop.kind)));
    std::vector<const HullKind*> hulls = stop.hulls;
    if (stop.boss && stop.boss->captain) hulls.push_back(stop.boss->captain);
    // From the middle outward.
    std::size_t next = 0;
    for (const char* name : {"hull-2", "hull-1", "hull-3"}) {
        art_->put(piece[name], next < hulls.size() ? hulls[next]->look(Side::hostile) : SpriteDef{});
        ++next;
    }
}

void ChartView::show_legs(const Expedition& expedition, const std::vector<bool>& ahead) const {
    const std::vector<WidgetRef> legs = page_["legs"].children();
    const std::size_t first = first_of_act();
    const Vec2 origin = page_["legs"].widget().position;
    auto leg = legs.begin();
    const auto lay = [&](const Stop& from, bool been_there, bool can_be, Vec2 centre, float rim) {
        for (const std::size_t to : from.leads_to) {
            if (to >= first + Chart::stops_in_act || leg == legs.end()) continue;
            const Vec2 goal = stops_[to - first].widget().position;
            const Vec2 start = approach(centre, goal, rim);
            const Vec2 end = approach(goal, centre, rim_of(stops_[to - first]));
            if (&from == &expedition.here()) {
                lay_leg(*leg++, origin, start, end, palette::cyan, to == in_hand_ ? 1 : 0.5f);
            } else if (been_there && visited(expedition, to)) {
                lay_leg(*leg++, origin, start, end, palette::gold, 0.9f);
            } else {
                lay_leg(*leg++, origin, start, end, palette::white, can_be ? 0.2f : 0.07f);
            }
        }
    };
    const std::vector<Stop>& stops = expedition.chart->stops;
    lay(first == 0 ? expedition.chart->anchorage : stops[first - 1], true, first > 0 && ahead[first - 1],
        page_["flagship"].widget().design().offset, 0);
    for (std::size_t i = 0; i < stops_.size(); ++i) {
        lay(stops[first + i], visited(expedition, first + i), ahead[first + i], stops_[i].widget().position,
            rim_of(stops_[i]));
    }
    for (; leg != legs.end(); ++leg) leg->show(false);
    page_.snap();
}

void ChartView::describe(const Expedition& expedition) const {
    const Content& content = *content_;
    const Stop& stop = expedition.chart->stops[in_hand_];
    const WidgetRef panel = page_["detail"];
    const std::string_view kind = title_in(content, "stops", word_for(stop.kind));
    const std::string_view where = stop.boss ? title_of(content, *stop.boss) : title_of(content, *stop.place->stage);
    panel["title"].fill(stop.has_fight()
                            ? fill_placeholders(content.strings["expedition.stop"], {{"kind", kind}, {"place", where}})
                            : std::string(kind));
    panel["note"].fill(note_on(content, "stop-notes", word_for(stop.kind)));

    std::vector<std::string> hulls;
    hulls.reserve(stop.hulls.size() + 1);
    for (const HullKind* hull : stop.hulls) hulls.push_back(title_with_classes(content, *expedition.rules, *hull));
    if (stop.boss && stop.boss->captain)
        hulls.push_back(title_with_classes(content, *expedition.rules, *stop.boss->captain));
    panel["hulls"].fill(fmt::to_string(fmt::join(hulls, "   ")));

    panel["twist"].show(stop.twist != nullptr);
    if (!stop.twist) return;
    const Card twist = CardMaker{content, *expedition.rules, *art_}.of(*stop.twist);
    panel["twist"].fill(
        fill_placeholders(content.strings["expedition.twist"], {{"name", twist.title}, {"rule", twist.note}}));
}

}  // namespace turncoat
