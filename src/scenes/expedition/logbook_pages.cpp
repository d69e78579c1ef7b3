#include "scenes/expedition/logbook_pages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/insertion_sort.hpp"
#include "session/feats.hpp"
#include "ui/display_names.hpp"

namespace turncoat {
namespace {

std::string say(const CardMaker& cards, std::string_view key, Placeholders blanks = {}) {
    return fill_placeholders(cards.content.strings.at("logbook", key), blanks);
}

Card card_of_feat(const CardMaker& cards, const Feat& feat, bool earned) {
    // In the order of Feat::Prize.
    constexpr std::array tables{"upgrades", "starting-fleets", "hulls"};
    constexpr std::array sentences{"unlocks-upgrade", "unlocks-fleet", "unlocks-flagship"};
    const auto prize = static_cast<std::size_t>(feat.prize);
    const std::string_view deed = note_on(cards.content, "feat-notes", feat.name);
    return {.icon = cards.art.token(earned ? "feat" : "padlock"),
            .title = std::string(title_in(cards.content, "feats", feat.name)),
            .note = feat.unlocks.empty()
                        ? std::string(deed)
                        : say(cards, sentences.at(prize),
                              {{"feat", deed}, {"prize", title_in(cards.content, tables.at(prize), feat.unlocks)}}),
            .dim = !earned};
}

Card card_of_unknown(const CardMaker& cards, const Feat* lock = nullptr) {
    if (!lock) return {.icon = cards.art.unknown(), .title = say(cards, "unknown"), .dim = true};
    return {.icon = cards.art.token("padlock"),
            .title = say(cards, "unknown"),
            .note = say(cards, "locked", {{"value", title_in(cards.content, "feats", lock->name)}}),
            .dim = true};
}

Card card_of_run(const CardMaker& cards, const ExpeditionRecord& run) {
    const Content& content = cards.content;
    std::vector<std::string_view> hulls;
    hulls.reserve(run.fleet.size());
    for (const std::string_view entry : run.fleet)
        hulls.push_back(title_in(content, "hulls", entry.substr(0, entry.find(':'))));
    constexpr std::size_t most_named = 6;
    hulls.resize(std::min(hulls.size(), most_named));
    return {.icon = cards.art.token(run.won ? "feat" : "elite"),
            .title = say(cards, run.won ? "run-won" : "run-lost",
                         {{"tier", std::to_string(run.tier)},
                          {"stop", std::to_string(run.stop)},
                          {"score", content.strings.number(run.score)}}),
            .note = say(cards, "run-note",
                        {{"ship", title_in(content, "hulls", run.ship)},
                         {"difficulty", title_in(content, "difficulties", run.difficulty)},
                         {"seed", run.seed},
                         {"fleet", fmt::to_string(fmt::join(hulls, ", "))}}),
            .tag = run.date.substr(0, run.date.find(' '))};
}

LogbookPage voyage_page(const CardMaker& cards, const World& world, std::span<const Feat* const> new_feats) {
    const Content& content = cards.content;
    const Expedition& expedition = *world.expedition();
    LogbookPage page{"summary"};
    page.cards.push_back(
        {cards.art.token("tier"),
         say(cards, "voyage", {{"tier", std::to_string(world.run().tier)}, {"seed", std::to_string(world.run().seed)}}),
         say(cards, "voyage-note",
             {{"stops", std::to_string(expedition.stops_done)},
              {"count", std::to_string(cards.rules.acts.size() * (Act::rows + 1))},
              {"time", content.strings.duration(world.tick())},
              {"score", content.strings.number(world.stats.score)}})});
    for (const Feat* feat : new_feats)
        page.cards.emplace_back(card_of_feat(cards, *feat, true)).tag = say(cards, "new-feat");
    int number = 0;
    for (const std::size_t index : expedition.route) {
        const Stop& stop = expedition.chart->stops[index];
        const std::string_view where =
            stop.boss ? title_of(content, *stop.boss) : title_of(content, *stop.place->stage);
        page.cards.push_back({cards.art.token(word_for(stop.kind)),
                              std::string(title_in(content, "stops", word_for(stop.kind))),
                              std::string(stop.signal ? title_in(content, "signals", stop.signal->name) : where),
                              segment_title(content, "hud", StageOrder::expedition, ++number)});
    }
    return page;
}

LogbookPage hulls_page(const CardMaker& cards, const Progress& progress) {
    LogbookPage page{.name = "hulls", .counts_found = true};
    for (const HullKind& hull : cards.content.gameplay.definitions->hulls) {
        if (hull.classes == 0 || !hull.turnable()) continue;
        const Card card = cards.of(FleetEntry{&hull});
        Card unknown = card_of_unknown(cards);
        unknown.tag = card.tag;
        page.cards.push_back(progress.turned.contains(hull.name) ? card : unknown);
    }
    return page;
}

}  // namespace

std::vector<LogbookPage> pages_of_run(const CardMaker& cards, const World& world,
                                      std::span<const Feat* const> new_feats) {
    const Expedition& expedition = *world.expedition();
    LogbookPage allies{"allies"};
    for (const Arrival& member : expedition.last_fleet) allies.cards.push_back(cards.of(member.ally));
    for (const Arrival& member : expedition.returning) {
        Card& card = allies.cards.emplace_back(cards.of(member.ally));
        card.note = say(cards, "returns");
        card.dim = true;
    }

    LogbookPage classes{"classes"};
    for (std::size_t i = 0; i < cards.rules.classes.size(); ++i) {
        Card& card = classes.cards.emplace_back(cards.of(cards.rules.classes[i]));
        card.tag = say(cards, "class-hulls", {{"value", std::to_string(expedition.classes.at(i).hulls)}});
        card.dim = expedition.classes.at(i).bonuses == 0;
    }

    LogbookPage upgrades{"upgrades"};
    LogbookPage rules{"rules"};
    for (const HeldBoon& held : expedition.held) {
        if (held.boon->source != Boon::Source::ship_class)
            (held.boon->source == Boon::Source::upgrade ? upgrades : rules).cards.push_back(cards.of(*held.boon));
    }

    std::vector pages{allies, classes, upgrades, rules};
    pages.insert(world.result == Result::running ? pages.end() : pages.begin(), voyage_page(cards, world, new_feats));
    return pages;
}

std::vector<LogbookPage> pages_of_player(const CardMaker& cards, const Progress& progress) {
    LogbookPage runs{"runs"};
    for (const ExpeditionRecord& run : progress.expeditions) runs.cards.push_back(card_of_run(cards, run));
    std::ranges::reverse(runs.cards);

    LogbookPage feats{.name = "feats", .counts_found = true};
    for (const Feat& feat : cards.rules.feats)
        feats.cards.push_back(card_of_feat(cards, feat, has_feat(progress, feat)));

    LogbookPage upgrades{.name = "upgrades", .counts_found = true};
    for (const Boon& upgrade : cards.rules.upgrades) {
        const bool found = progress.upgrades.contains(upgrade.name);
        upgrades.cards.push_back(
            found ? cards.of(upgrade)
                  : card_of_unknown(cards, lock_on(cards.rules, progress, Feat::Prize::upgrade, upgrade.name)));
    }

    LogbookPage signals{.name = "signals", .counts_found = true};
    for (const Signal& signal : cards.rules.signals) {
        const Card card{cards.art.token(word_for(StopKind::signal)),
                        std::string(title_in(cards.content, "signals", signal.name)),
                        std::string(note_on(cards.content, "signal-scenes", signal.name))};
        signals.cards.push_back(progress.signals.contains(signal.name) ? card : card_of_unknown(cards));
    }

    std::vector pages{runs, feats, upgrades, hulls_page(cards, progress), signals};
    for (LogbookPage& page : pages) insertion_sort(page.cards, &Card::dim);
    return pages;
}

}  // namespace turncoat
