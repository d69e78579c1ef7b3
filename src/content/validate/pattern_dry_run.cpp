#include "content/validate/pattern_dry_run.hpp"

#include <utility>

#include "game/definitions/rules.hpp"
#include "game/input.hpp"
#include "pattern/bullet_vm.hpp"

namespace turncoat {
namespace {

constexpr int longest = 60 * ticks_per_second;
constexpr std::int64_t most_work = 20'000'000;
constexpr Vec2 emitter{240, 160};
constexpr Vec2 target{240, 550};

// A bullet with no script cannot run away, so only those with one are followed.
struct Body {
    Vec2 position;
    pattern::ScriptId script;
    bool moves = true;
};

class PatternDryRun {
public:
    PatternDryRun(const pattern::Program& program, double rank) : rank_(rank) {
        bodies_.push_back({emitter, machine_.start(program), false});
    }

    void run() {
        std::int64_t work = 0;
        for (int tick = 0; tick < longest && work < most_work && !bodies_.empty(); ++tick) {
            steps_ = pattern::limits::shared_steps;
            for (const Body& body : std::exchange(bodies_, {})) step(body);
            work += pattern::limits::shared_steps - steps_ + std::ssize(bodies_);
        }
    }

private:
    void step(Body body) {
        fired_.clear();
        const pattern::ScriptResult outcome = machine_.step(
            body.script,
            {.to_target = target - body.position, .rank = rank_, .random = &random_, .shared_steps = &steps_}, fired_);
        if (outcome.runaway) throw machine_.explain_runaway(body.script);
        for (const pattern::Shot& shot : fired_) {
            if (shot.script != pattern::ScriptId::none) bodies_.push_back({body.position + shot.velocity, shot.script});
        }
        if (body.moves) body.position += outcome.velocity;
        if (outcome.finished || !field.contains(body.position)) {
            machine_.release(body.script);
        } else {
            bodies_.push_back(body);
        }
    }

    double rank_;
    Random random_;
    pattern::BulletVm machine_;
    std::vector<Body> bodies_;
    std::vector<pattern::Shot> fired_;
    int steps_ = 0;
};

}  // namespace

void dry_run(const pattern::Program& program) {
    for (const double rank : {0.0, 0.9}) PatternDryRun(program, rank).run();
}

}  // namespace turncoat
