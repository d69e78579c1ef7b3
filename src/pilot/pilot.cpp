#include "pilot/pilot.hpp"

#include <array>
#include <utility>

#include "core/error.hpp"
#include "game/world.hpp"
#include "pilot/baseline_pilots.hpp"
#include "pilot/navigator.hpp"
#include "pilot/smart_pilot.hpp"
#include "pilot/world_sensor.hpp"

namespace turncoat {
namespace {

// In flight only the sensor reads the World. Whatever a mind knows, it has from an Observation.
template <class Mind>
class ObservingPilot final : public Pilot {
public:
    ObservingPilot(PlayerIndex seat, Mind mind, pilot::Strategy strategy = {}, std::uint64_t seed = 0)
        : sensor_(seat), mind_(std::move(mind)), strategy_(strategy), seed_(seed) {}

    PlayerInput fly(const World& world) override {
        if (world.choice()) return pilot::answer_choice(world, strategy_, seed_);
        return mind_.decide(sensor_.look(world, mind_.attention()));
    }

private:
    pilot::WorldSensor sensor_;
    Mind mind_;
    pilot::Strategy strategy_;
    std::uint64_t seed_;
};

template <class Mind>
std::unique_ptr<Pilot> dummy(PlayerIndex seat) {
    return std::make_unique<ObservingPilot<Mind>>(seat, Mind());
}

struct Entry {
    std::string_view name;
    std::unique_ptr<Pilot> (*make_dummy)(PlayerIndex seat) = nullptr;
    pilot::Skill skill{};
    pilot::Strategy strategy{};
};

constexpr std::array roster{
    Entry{"idle", dummy<pilot::Idle>},
    Entry{"camper", dummy<pilot::Camper>},
    Entry{"sweeper", dummy<pilot::Sweeper>},
    Entry{.name = "novice", .skill = pilot::novice},
    Entry{.name = "gunner", .skill = pilot::gunner},
    Entry{.name = "expert", .skill = pilot::expert, .strategy = pilot::planner},
};

const Entry& entry_named(std::string_view name) {
    for (const Entry& entry : roster) {
        if (entry.name == name) return entry;
    }
    throw Error(unknown("pilot", name, pilot_names()));
}

pilot::Strategy strategy_named(std::string_view name) {
    for (const auto& [own, strategy] : pilot::strategies) {
        if (own == name) return strategy;
    }
    throw Error(unknown("strategy", name, strategy_names()));
}

}  // namespace

std::unique_ptr<Pilot> make_pilot(std::string_view name, PlayerIndex seat, std::uint64_t seed,
                                  std::string_view strategy, std::optional<std::size_t> held_to) {
    const Entry& entry = entry_named(name);
    if (entry.make_dummy) return entry.make_dummy(seat);
    pilot::Strategy plan = strategy.empty() ? entry.strategy : strategy_named(strategy);
    plan.held_to = held_to;
    return make_pilot(entry.skill, plan, seat, seed);
}

std::unique_ptr<Pilot> make_pilot(const pilot::Skill& skill, pilot::Strategy strategy, PlayerIndex seat,
                                  std::uint64_t seed) {
    return std::make_unique<ObservingPilot<pilot::SmartPilot>>(seat, pilot::SmartPilot(skill, seed, strategy), strategy,
                                                               seed);
}

bool takes_strategy(std::string_view pilot) {
    return entry_named(pilot).make_dummy == nullptr;
}

std::vector<std::string> strategy_names() {
    std::vector<std::string> names;
    names.reserve(pilot::strategies.size());
    for (const auto& entry : pilot::strategies) names.emplace_back(entry.first);
    return names;
}

std::vector<std::string> pilot_names() {
    std::vector<std::string> names;
    names.reserve(roster.size());
    for (const Entry& entry : roster) names.emplace_back(entry.name);
    return names;
}

}  // namespace turncoat
