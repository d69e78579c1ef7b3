// What can be checked of a hull only when all of them have been read.
#include <fmt/format.h>

#include "content/gameplay/loader.hpp"
#include "game/components/carrier.hpp"
#include "game/components/splitter.hpp"

namespace turncoat {
namespace {

constexpr int most_parts = 200;

// Stops counting at the limit, so a hull that is a part of itself ends the count too.
void count_parts(const HullKind& hull, int& count) {
    for (const Part& part : hull.parts) {
        if (++count > most_parts) return;
        count_parts(*part.hull, count);
    }
}

void check_part(const HullKind& hull, const HullKind& part, const Location& where) {
    if (part.boss() || !part.guns.empty()) {
        throw Error(where, fmt::format("'{}' is a boss or a flagship, so it cannot be a part", part.name));
    }
    if (hull.hostile ? !part.hostile : !part.friendly) {
        throw Error(where, fmt::format("'{}' needs [{}] to be a part of this hull", part.name,
                                       hull.hostile ? "hostile" : "friendly"));
    }
}

void check_recruit(const HullKind& recruit, const Location& where) {
    if (!recruit.hostile || !recruit.friendly || recruit.hostile->controller == ControllerKind::none) {
        throw Error(where,
                    fmt::format("'{}' needs [friendly] and a hostile 'controller' to be a recruit", recruit.name));
    }
}

void check_launched(const HullKind& launched, const Location& where) {
    check_recruit(launched, where);
    if (launched.behaviours.find<CarrierDef>())
        throw Error(where, fmt::format("'{}' is a carrier, so it cannot be launched", launched.name));
}

// However it splits and splits again, it must come to an end.
void check_piece(const HullKind& piece, const Location& where) {
    constexpr int most_generations = 8;
    if (!piece.hostile || piece.boss())
        throw Error(where, fmt::format("'{}' must have [hostile], and not be a boss, to be a piece", piece.name));
    int generations = 1;
    for (const auto* next = piece.behaviours.find<SplitterDef>(); next != nullptr && next->hull != nullptr;
         next = next->hull->behaviours.find<SplitterDef>()) {
        if (++generations <= most_generations) continue;
        throw Error(
            where,
            fmt::format("'{}' would never stop splitting; if it extends this hull, give it without = [\"splits\"]",
                        piece.name));
    }
}

bool has_part(const HullKind& hull, Name name) {
    const auto is_or_has_it = [&](const Part& part) { return part.name == name || has_part(*part.hull, name); };
    return std::ranges::any_of(hull.parts, is_or_has_it);
}

void for_each_launching_trigger(TableReader& fields, const auto& visit) {
    for (const std::string_view rank : {"perks", "veteran", "ace"}) {
        fields.maybe(rank, [&](const ConfigValue& perks) {
            for (const ConfigValue& trigger : perks.as_table()) {
                if (trigger.key.starts_with("on_") && TableReader(trigger).find("hull") != nullptr) visit(trigger);
            }
        });
    }
}

}  // namespace

void check_references(const Loader& loader, const HullKind& hull, const ConfigValue& file) {
    TableReader fields(file);
    const auto is_sound = [&](const ConfigValue& name) { return !loader.broken_hulls.contains(loader.hull(name)); };
    fields.each("part", [&](const ConfigValue& part) {
        TableReader own(part);
        const ConfigValue& name = own.get("hull");
        if (is_sound(name)) check_part(hull, *loader.hull(name), name.where);
    });
    const auto check_launch = [&](const ConfigValue& table) {
        TableReader own(table);
        const ConfigValue& name = own.get("hull");
        if (is_sound(name)) check_launched(*loader.hull(name), name.where);
    };
    fields.maybe("launch", check_launch);
    const auto check_splits = [&](const ConfigValue& table) {
        TableReader splits(table);
        const ConfigValue& name = splits.get("hull");
        if (is_sound(name)) check_piece(*loader.hull(name), name.where);
    };
    fields.maybe("splits", check_splits);
    fields.maybe("captain", [&](const ConfigValue& name) {
        if (!hull.boss()) name.fail("only a boss, which has [[attack]], can have a 'captain'");
        if (is_sound(name)) check_recruit(*loader.hull(name), name.where);
    });
    for_each_launching_trigger(fields, check_launch);
    int parts = 0;
    count_parts(hull, parts);
    fields.each("attack", [&](const ConfigValue& attack) {
        TableReader own(attack);
        own.each("recruits", [&](const ConfigValue& name) {
            if (is_sound(name)) check_recruit(*loader.hull(name), name.where);
        });
        own.maybe("launch", check_launch);
        own.maybe("splits", check_splits);
        own.maybe("part", [&](const ConfigValue& name) {
            if (parts > most_parts || has_part(hull, Name(name.as_text()))) return;
            name.fail(fmt::format("no [[part]] of this boss has the name '{}'", name.text));
        });
    });
}

void check_hull(const HullKind& hull, const Location& where) {
    int parts = 0;
    count_parts(hull, parts);
    if (parts > most_parts) throw Error(where, fmt::format("has over {} parts, or is a part of itself", most_parts));
    if (hull.boss() && hull.friendly) {
        throw Error(where, "a boss cannot have [friendly]; give it a 'captain', or give that to its parts");
    }
    if (std::ranges::any_of(std::span(hull.parts).subspan(std::min(hull.parts.size(), most_rebuilt_parts)),
                            &Part::rebuild)) {
        throw Error(where, fmt::format("only its first {} parts can have 'rebuild'", most_rebuilt_parts));
    }
    if (!hull.guns.empty() && hull.hostile) throw Error(where, "a flagship, which has [[gun]], cannot have [hostile]");
    const ControllerKind controller = hull.hostile ? hull.hostile->controller : ControllerKind::none;
    if (hull.boss() && controller >= ControllerKind::chase)
        throw Error(where, "a boss flies by the controller 'patrol'");
    const bool carried_by_scroll = hull.ground && controller == ControllerKind::path;
    if (controller != ControllerKind::none && controller != ControllerKind::script && !carried_by_scroll &&
        hull.speed == 0)
        throw Error(where, "needs a 'speed' above 0, or it would never arrive");
}

}  // namespace turncoat
