#include "pilot/pilot.hpp"

#include <array>
#include <utility>

#include "core/error.hpp"
#include "pilot/baseline_pilots.hpp"
#include "pilot/smart_pilot.hpp"
#include "pilot/world_sensor.hpp"

namespace turncoat {
namespace {

// Only the eyes are shown the World. Whatever a mind knows, it has from an Observation.
template <class Mind>
class ObservingPilot final : public Pilot {
public:
    ObservingPilot(PlayerIndex seat, Mind mind) : sensor_(seat), mind_(std::move(mind)) {}

    PlayerInput fly(const World& world) override { return mind_.decide(sensor_.look(world)); }

private:
    pilot::WorldSensor sensor_;
    Mind mind_;
};

template <class Mind>
std::unique_ptr<Pilot> dummy(PlayerIndex seat, std::uint64_t /*seed*/) {
    return std::make_unique<ObservingPilot<Mind>>(seat, Mind());
}

template <const pilot::Skill& skill>
std::unique_ptr<Pilot> smart_pilot(PlayerIndex seat, std::uint64_t seed) {
    return std::make_unique<ObservingPilot<pilot::SmartPilot>>(seat, pilot::SmartPilot(skill, seed));
}

struct Entry {
    std::string_view name;
    std::unique_ptr<Pilot> (*make)(PlayerIndex seat, std::uint64_t seed);
};

constexpr std::array roster{
    Entry{"idle", dummy<pilot::Idle>},           Entry{"camper", dummy<pilot::Camper>},
    Entry{"sweeper", dummy<pilot::Sweeper>},     Entry{"novice", smart_pilot<pilot::novice>},
    Entry{"gunner", smart_pilot<pilot::gunner>}, Entry{"expert", smart_pilot<pilot::expert>},
};

}  // namespace

std::unique_ptr<Pilot> make_pilot(std::string_view name, PlayerIndex seat, std::uint64_t seed) {
    for (const Entry& entry : roster) {
        if (entry.name == name) return entry.make(seat, seed);
    }
    throw Error(unknown("pilot", name, pilot_names()));
}

std::vector<std::string> pilot_names() {
    std::vector<std::string> names;
    names.reserve(roster.size());
    for (const Entry& entry : roster) names.emplace_back(entry.name);
    return names;
}

}  // namespace turncoat
