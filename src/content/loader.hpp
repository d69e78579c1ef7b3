// What the readers of ships, rules and stages share while they fill one set of definitions.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "content/fields.hpp"
#include "content/files.hpp"
#include "content/gameplay.hpp"
#include "game/definitions/definitions.hpp"

namespace turncoat {

class Loader {
public:
    Loader(const Files& source, Definitions& target) : files(source), definitions(target) {}

    /// Reads a TOML file, and keeps it among the sources.
    Value toml(const std::string& path);

    /// A path to an image, or a table with `image` and a style.
    Look look(const Value& value);

    /// Each file is compiled once, however many weapons use it.
    const pattern::Program* pattern(const Value& path);

    const BulletKind* bullet(const Value& name) const { return named(definitions.bullets, "bullet", name); }
    const PickupKind* pickup(const Value& name) const { return named(definitions.pickups, "pickup", name); }
    const HullKind* hull(const Value& name) const { return named(definitions.hulls, "hull", name); }

    /// Throws an Error if another kind has the name, since the factory knows them all by name alone.
    void claim_name(const std::string& name, const Location& where) const;

    const Files& files;
    Definitions& definitions;
    std::vector<ImageUse> images;
    Archive sources;

private:
    template <class Named>
    static const Named* named(const std::deque<Named>& all, std::string_view what, const Value& name) {
        if (const Named* found = find_named(all, name.as_text())) return found;
        name.fail(unknown(what, name.text, names_of(all)));
    }

    std::map<std::string, const pattern::Program*> patterns_;
};

// In the order in which they must be called: each may refer to what the earlier ones have read.
void read_bullets(Loader& loader);
void read_pickups(Loader& loader);
void read_hulls(Loader& loader);
void read_rules(Loader& loader);
void read_modes(Loader& loader);

const StagePlan* read_stage(Loader& loader, const std::string& path);

/// Rounds the corners of a line, and measures it from its first point. A flier waits at point `pause_at`.
Path make_path(std::span<const Vec2> corners, std::size_t pause_at = 0, int pause = 0);

}  // namespace turncoat
