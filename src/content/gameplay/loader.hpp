// What the readers of ships, rules and stages share while they fill one set of definitions.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "content/files/vfs.hpp"
#include "content/gameplay/gameplay.hpp"
#include "content/parse/merge.hpp"
#include "content/parse/table_reader.hpp"
#include "game/definitions/definitions.hpp"

namespace turncoat {

namespace tiled {
struct Layer;
}

class Loader {
public:
    /// Given `gathered`, the readers add each mistake to it and go on, and the definitions are then unfit to play.
    Loader(const Vfs& source, Definitions& target, Diagnostics* gathered = nullptr)
        : files(source), definitions(target), diagnostics(gathered) {}

    /// Reads a TOML file that a mod changes key by key, and keeps it among the sources.
    MergedToml merged_toml(const std::string& path);

    /// Keeps a file for replays to carry. Throws an Error if they could not hold it.
    const std::string& keep(const std::string& path, std::string bytes);

    /// A path to an image, or a table with `image` and a style.
    SpriteDef look(const ConfigValue& value);
    SpriteDef look(TableReader& fields, std::string_view key) {
        return fields.need(key, [this](const ConfigValue& value) { return look(value); });
    }

    /// Each file is compiled once, however many weapons use it.
    const pattern::Program* pattern(const ConfigValue& path);
    const pattern::Program* pattern_at(const std::string& file);

    const BulletKind* bullet(const ConfigValue& name) const { return named(definitions.bullets, "bullet", name); }
    const PickupKind* pickup(const ConfigValue& name) const { return named(definitions.pickups, "pickup", name); }
    const HullKind* hull(const ConfigValue& name) const { return named(definitions.hulls, "hull", name); }

    /// Throws an Error if another kind has the name, since the factory knows them all by name alone, or if
    /// there are as many of its sort as there may be.
    void claim_name(const std::string& name, const Location& where, std::size_t of_its_sort) const;

    /// Tells `check` of what loads but is hardly meant, unless it is in the game's own files under a mod.
    void warn(const Location& where, std::string_view problem) const;

    const Vfs& files;
    Definitions& definitions;
    std::vector<ImageUse> images;
    std::vector<ImageUse> sounds;
    Archive sources;
    std::set<std::string> stages_in_modes;  ///< By path, those that could not be read included.
    // What cannot be read until the things that it names have been.
    std::vector<std::pair<std::size_t, ConfigValue>> power_ups;  ///< By the place of the pickup.
    std::vector<std::pair<HullKind*, ConfigValue>> joined_classes;
    std::vector<std::pair<HullKind*, ConfigValue>> joined_places;

    // What the mistakes so far have cast doubt on, so that none is reported again for what follows from it.
    Diagnostics* diagnostics;
    std::set<const HullKind*> broken_hulls;
    bool knows_every_kind = true;
    bool knows_every_mode = true;

private:
    template <class Named>
    const Named* named(const std::deque<Named>& all, std::string_view what, const ConfigValue& name) const {
        if (const Named* found = find_named(all, name.as_text())) return found;
        if (!knows_every_kind) throw CascadedError();
        name.fail(unknown(what, name.text, names_of(all)));
    }

    std::map<std::string, const pattern::Program*> patterns_;
    std::size_t source_bytes_ = 0;
};

/// Calls each of the six below.
void read_gameplay(Loader& loader);

// In the order in which they must be called: each may refer to what the earlier ones have read.
void read_bullets(Loader& loader);
void read_pickups(Loader& loader);
void read_hulls(Loader& loader);
void read_power_ups(Loader& loader);
void read_rules(Loader& loader);
void read_modes(Loader& loader);

/// With `same_as`, it takes that weapon's pattern and muzzle unless it names its own.
WeaponKind read_weapon(Loader& loader, const ConfigValue& table, Side side, const WeaponKind* same_as = nullptr);

/// The rules give modifiers to every veteran and ace. A hull also has `perks` at any rank, and triggers.
enum class PerkOwner : std::uint8_t { rules, hull, boon, pickup };

/// Nothing if there is no table for any rank.
std::optional<RankedPerks> read_ranked_perks(Loader& loader, TableReader& fields, PerkOwner owner);

Rank read_rank(const ConfigValue& word);
std::optional<FormationDef> read_formation(Loader& loader, TableReader& fields);

/// Offsets, of which there must be one at least.
std::vector<Vec2> read_points(const ConfigValue& list);

const StageDef* read_stage(Loader& loader, const std::string& path);
/// Reads it, unless that has been done.
const StageDef* stage_named(Loader& loader, const std::string& name, const Location& where);

/// expedition.toml, upgrades.toml and waves.toml, for the first mode that is charted.
void read_expedition(Loader& loader);
void read_waves(Loader& loader);

/// As ConfigValue::report_to, for all the properties in a layer of a map.
void report_to(Diagnostics* diagnostics, tiled::Layer& layer);

/// Rounds the corners of a line, and measures it from its first point. A flier waits at point `pause_at`.
Path make_path(std::span<const Vec2> corners, std::size_t pause_at = 0, int pause = 0);

/// Throws an Error if its keys do not make sense together.
void check_hull(const HullKind& hull, const Location& where);

/// Reports each hull that `file` names as a part, a recruit or a launch, and that cannot be one.
void check_references(const Loader& loader, const HullKind& hull, const ConfigValue& file);

void warn_of_idle_keys(const Loader& loader, const HullKind& hull, const ConfigValue& file);

}  // namespace turncoat
