#include "view/expedition/cards.hpp"

#include "ui/display_names.hpp"

namespace turncoat {

std::string_view title_in(const Content& content, std::string_view table, std::string_view name) {
    const std::string_view title = note_on(content, table, name);
    return title.empty() ? name : title;
}

namespace {

std::string classes_of(const Content& content, const ExpeditionRules& rules, const HullKind& hull) {
    std::string all;
    for (std::size_t i = 0; i < rules.classes.size(); ++i) {
        if (!hull.in_class(i)) continue;
        const std::string_view title = title_in(content, "classes", rules.classes[i].name);
        all = all.empty() ? std::string(title)
                          : fill_placeholders(content.strings["expedition.both"], {{"first", all}, {"second", title}});
    }
    return all;
}

}  // namespace

std::string title_with_classes(const Content& content, const ExpeditionRules& rules, const HullKind& hull) {
    if (hull.classes == 0) return std::string(title_of(content, hull));
    return fill_placeholders(content.strings["expedition.hull"],
                             {{"name", title_of(content, hull)}, {"classes", classes_of(content, rules, hull)}});
}

Card CardMaker::of(const Boon& boon) const {
    // In the order of Boon::Source.
    constexpr std::array titles{"upgrades", "replies", "classes", "twists", "tiers"};
    constexpr std::array notes{"upgrade-notes", "reply-notes", "class-notes", "twist-notes", "tier-notes"};
    const auto source = static_cast<std::size_t>(boon.source);
    Card card{art.of(boon), std::string(title_in(content, titles.at(source), boon.name)),
              std::string(note_on(content, notes.at(source), boon.name))};
    if (boon.rare) card.tag = content.strings["expedition.rare"];
    if (boon.drawback) card.tag = content.strings[boon.rare ? "expedition.rare-drawback" : "expedition.drawback"];
    if (boon.suits) card.emblems.push_back(art.of(rules.classes.at(*boon.suits)));
    return card;
}

Card CardMaker::of(FleetEntry ally) const {
    const HullKind& hull = *ally.hull;
    Card card{hull.look(Side::friendly), std::string(title_of(content, hull)),
              std::string(note_on(content, "allies", hull.name)), classes_of(content, rules, hull)};
    std::ranges::replace(card.note, '\n', ' ');
    if (ally.rank != Rank::recruit)
        card.title = fill_placeholders(content.strings["expedition.ranked"],
                                       {{"name", card.title}, {"rank", title_of(content, ally.rank)}});
    for (std::size_t i = 0; i < rules.classes.size(); ++i) {
        if (hull.in_class(i)) card.emblems.push_back(art.of(rules.classes[i]));
    }
    return card;
}

Card CardMaker::of(const ShipClass& ship_class) const {
    return {art.of(ship_class), std::string(title_in(content, "classes", ship_class.name)),
            fill_placeholders(content.strings["logbook.class-note"],
                              {{"two", of(ship_class.bonuses[0]).note}, {"four", of(ship_class.bonuses[1]).note}})};
}

void show_cards(const RowList& list, const WidgetRef& page, const std::vector<Card>& cards, const ExpeditionArt& art) {
    list.show([&](const WidgetRef& row, std::size_t index) {
        const Card& card = cards[index];
        for (const char* piece : {"lit", "edge"}) row[piece].show(index == list.index());
        for (const char* piece : {"icon", "title"}) row[piece].widget().pose.alpha = card.dim ? 0.5f : 1;
        art.put(row["icon"], card.icon);
        art.put(row["emblem"], card.emblems.empty() ? SpriteDef{} : card.emblems[0]);
        art.put(row["second-emblem"], card.emblems.size() < 2 ? SpriteDef{} : card.emblems[1]);
        row["title"].fill(card.title);
        row["tag"].fill(card.tag);
        row["note"].fill(card.note);
    });
    page["more-above"].show(list.more_above());
    page["more-below"].show(list.more_below());
}

MenuInput with_scroll_arrows(MenuInput input, const WidgetRef& page) {
    constexpr int rows_at_once = 4;
    constexpr float slack = 10;
    Pointer& pointer = input.pointer;
    for (const auto& [arrow, way] : {std::pair{"more-above", -1}, {"more-below", 1}}) {
        if (!pointer.clicked || !page[arrow].holds(pointer, pointer.position, slack)) continue;
        pointer.wheel = way * rows_at_once;
        pointer.clicked = false;
    }
    return input;
}

}  // namespace turncoat
