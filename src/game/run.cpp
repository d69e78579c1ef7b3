#include "game/run.hpp"

#include <fmt/format.h>

namespace turncoat {
namespace {

template <class Named>
const Named* choose(const std::deque<Named>& all, std::string_view what, const std::string& name) {
    if (const Named* found = find_named(all, name)) return found;
    throw Error(unknown(what, name, names_of(all)));
}

const HullKind* choose_flagship(const Mode& mode, const std::string& name) {
    std::vector<std::string> names;
    for (const HullKind* hull : mode.flagships) {
        if (name.empty() || hull->name == name) return hull;
        names.push_back(hull->name);
    }
    throw Error(unknown("ship", name, names));
}

}  // namespace

Run::Run(const Definitions& definitions, const RunOptions& options)
    : mode(choose(definitions.modes, "mode", options.mode)),
      difficulty(choose(definitions.difficulties, "difficulty", options.difficulty)),
      flagship(choose_flagship(*mode, options.ship)),
      last_stage(mode->stages.size() - 1),
      players(options.players),
      seed(options.seed),
      continues(options.continues && mode->continues) {
    if (players < 1 || players > seat_count) throw Error(fmt::format("a run takes 1 to {} players", seat_count));
    if (!options.stage) return;
    if (*options.stage < 1 || static_cast<std::size_t>(*options.stage) > mode->stages.size()) {
        throw Error(fmt::format("there is no stage {}: the last stage of '{}' is {}", *options.stage, mode->name,
                                mode->stages.size()));
    }
    first_stage = last_stage = static_cast<std::size_t>(*options.stage - 1);
    if (mode->order != Order::stages && std::ranges::none_of(mode->stages[first_stage]->spawns, &Spawn::boss)) {
        throw Error(fmt::format("stage {} has no boss, which '{}' needs", *options.stage, mode->name));
    }
}

}  // namespace turncoat
