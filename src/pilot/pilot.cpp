#include "pilot/pilot.hpp"

#include <array>
#include <utility>

#include "core/error.hpp"
#include "pilot/baseline_pilots.hpp"
#include "pilot/smart_pilot.hpp"
#include "pilot/world_sensor.hpp"

namespace turncoat {
namespace {

// Only the eyes are shown the World. Whatever a mind knows, it has from a Sight.
template <class Mind>
class SightedPilot final : public Pilot {
public:
    SightedPilot(Seat seat, Mind mind) : eyes_(seat), mind_(std::move(mind)) {}

    Controls fly(const World& world) override { return mind_.decide(eyes_.look(world)); }

private:
    pilot::Eyes eyes_;
    Mind mind_;
};

template <class Mind>
std::unique_ptr<Pilot> dummy(Seat seat, std::uint64_t /*seed*/) {
    return std::make_unique<SightedPilot<Mind>>(seat, Mind());
}

template <const pilot::Skill& skill>
std::unique_ptr<Pilot> aviator(Seat seat, std::uint64_t seed) {
    return std::make_unique<SightedPilot<pilot::Aviator>>(seat, pilot::Aviator(skill, seed));
}

struct Entry {
    std::string_view name;
    std::unique_ptr<Pilot> (*make)(Seat seat, std::uint64_t seed);
};

constexpr std::array roster{
    Entry{"idle", dummy<pilot::Idle>},       Entry{"camper", dummy<pilot::Camper>},
    Entry{"sweeper", dummy<pilot::Sweeper>}, Entry{"novice", aviator<pilot::novice>},
    Entry{"gunner", aviator<pilot::gunner>}, Entry{"expert", aviator<pilot::expert>},
};

}  // namespace

std::unique_ptr<Pilot> make_pilot(std::string_view name, Seat seat, std::uint64_t seed) {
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
