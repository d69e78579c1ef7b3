#include "scenes/play/death_log.hpp"

#include "ui/display_names.hpp"

namespace turncoat {
namespace {

// A boss's bullet is known by its attack, and any other by the hull that fired it.
std::string describe(const Content& content, const HitCause& cause) {
    const Strings& strings = content.strings;
    const std::string_view hull = cause.hull ? title_of(content, *cause.hull) : "";
    if (!cause.bullet) return fill_placeholders(strings["deaths.rammed"], {{"value", hull}});

    const std::string_view known_as = note_on(content, "bullets", cause.bullet->name);
    const std::string_view bullet = known_as.empty() ? cause.bullet->name : known_as;
    const bool of_boss = cause.attack != nullptr && (cause.hull == nullptr || !cause.hull->turnable());
    const std::string_view source = of_boss ? title_of(content, *cause.attack) : hull;
    if (source.empty()) return std::string(bullet);
    return fill_placeholders(strings["deaths.shot"], {{"source", source}, {"bullet", bullet}});
}

}  // namespace

void show_death_log(const WidgetRef& panel, const Content& content, const World& world) {
    const Strings& strings = content.strings;
    const std::vector<WidgetRef> rows = panel["causes"].children();
    const std::vector<Death>& all = world.stats.death_log;
    const std::span<const Death> latest = std::span(all).last(std::min(all.size(), rows.size()));
    const std::string_view title = latest.size() < all.size() ? "deaths.title-some" : "deaths.title";
    panel["title"].fill(
        fill_placeholders(strings[all.empty() ? "deaths.none" : title], {{"value", std::to_string(latest.size())}}));

    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows[i].show(i < latest.size());
        if (i >= latest.size()) continue;
        const Death& death = latest[i];
        const std::string stage = segment_title(content, "records", world.mode().order, death.stage);
        rows[i]["when"].fill(
            fill_placeholders(strings["deaths.when"], {{"stage", stage}, {"time", strings.duration(death.tick)}}));
        std::string what = describe(content, death.cause);
        if (world.run().players > 1)
            what = fill_placeholders(strings["deaths.whose"],
                                     {{"player", std::to_string(death.seat + 1)}, {"what", what}});
        rows[i]["what"].fill(what);
    }
}

}  // namespace turncoat
