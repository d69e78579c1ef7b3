#include "balance/test_pilots.hpp"

#include <algorithm>

#include "game/world.hpp"

namespace turncoat::balance {
namespace {

// The planner, holding its fire through the first half of each attack's time, to milk it for bullets and recruits.
class Staller final : public Pilot {
public:
    explicit Staller(std::uint64_t seed) : planner_(make_pilot("expert", 0, seed)) {}

    PlayerInput fly(const World& world) override {
        PlayerInput controls = planner_->fly(world);
        if (attack_under_way(world) &&
            world.boss()->components.get<Boss>()->timer.left > world.rules().boss.timeout / 2)
            controls.release(Button::fire);
        return controls;
    }

private:
    std::unique_ptr<Pilot> planner_;
};

pilot::Strategy barred(pilot::Strategy strategy) {
    strategy.cashing = pilot::Cashing::never;
    return strategy;
}

}  // namespace

std::vector<std::string> stage_pilots() {
    return {"idle",   "camper",         "sweeper",        "novice-gunner", "novice",
            "gunner", "hoarder-barred", "planner-barred", "expert"};
}

std::unique_ptr<Pilot> make_test_pilot(const std::string& name, std::uint64_t seed) {
    if (name == "novice-gunner") {
        pilot::Skill skill = pilot::novice;
        skill.turns = false;
        return make_pilot(skill, pilot::hoarder, 0, seed);
    }
    if (name == "hoarder-barred") return make_pilot(pilot::expert, barred(pilot::hoarder), 0, seed);
    if (name == "planner-barred") return make_pilot(pilot::expert, barred(pilot::planner), 0, seed);
    if (name == "staller") return std::make_unique<Staller>(seed);
    if (std::ranges::count(strategy_names(), name) > 0) return make_pilot("expert", 0, seed, name);
    return make_pilot(name, 0, seed);
}

}  // namespace turncoat::balance
