#include "pattern/trace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <ostream>
#include <utility>
#include <vector>

#include "pattern/bullet_vm.hpp"

namespace turncoat::pattern {
namespace {

constexpr double target_x = 40;
constexpr double target_y = 300;
constexpr std::size_t most_bullets = 50'000;

// Positions are doubles, because bullets that are never culled fly far enough for floats to drift.
struct Body {
    double x = 0;
    double y = 0;
    Vec2 velocity{};
    ScriptId script = ScriptId::none;
    bool emitter = false;
    bool vanished = false;
};

class Range {
public:
    Range(const Program& program, const TraceOptions& options) : file_(program.file()), options_(options) {
        bodies_.push_back({.script = machine_.start(program), .emitter = true});
    }

    // Scripts run oldest first. What they fire moves in this tick, and starts its own script in the next.
    void step() {
        shared_steps_ = limits::shared_steps;
        const std::size_t existing = bodies_.size();
        for (std::size_t i = 0; i < existing; ++i) {
            if (bodies_[i].script != ScriptId::none) run_script(i);
        }
        std::erase_if(bodies_, [](const Body& body) { return body.vanished && !body.emitter; });
        for (Body& body : bodies_) {
            body.x += static_cast<double>(body.velocity.x);
            body.y += static_cast<double>(body.velocity.y);
        }
    }

    void print(int tick, std::ostream& out) const {
        // Rounded first, so that the order follows the printed digits. Adding 0 turns -0 into 0.
        const auto rounded = [](double value) { return std::round(value * 1000) / 1000 + 0.0; };
        std::vector<std::pair<double, double>> points;
        for (const Body& body : bodies_) {
            if (!body.emitter) points.emplace_back(rounded(body.x), rounded(body.y));
        }
        std::ranges::sort(points);
        for (const auto& [x, y] : points) out << fmt::format("{} {:.3f} {:.3f}\n", tick, x, y);
    }

private:
    void run_script(std::size_t index) {
        const Body body = bodies_[index];
        const ScriptContext surroundings{
            .to_target = {static_cast<float>(target_x - body.x), static_cast<float>(target_y - body.y)},
            .rank = options_.rank,
            .fixed_rand = options_.rand,
            .shared_steps = &shared_steps_};
        fired_.clear();
        const ScriptResult outcome = machine_.step(body.script, surroundings, fired_);
        if (outcome.runaway) throw machine_.explain_runaway(body.script);

        for (const Shot& shot : fired_) bodies_.push_back({body.x, body.y, shot.velocity, shot.script});
        if (bodies_.size() - 1 > most_bullets) {
            throw Error({file_, fired_.back().line}, fmt::format("more than {} live bullets", most_bullets));
        }

        bodies_[index].velocity = outcome.velocity;
        bodies_[index].vanished = outcome.vanished;
        if (outcome.finished) machine_.release(std::exchange(bodies_[index].script, ScriptId::none));
    }

    std::string file_;
    TraceOptions options_;
    BulletVm machine_;
    std::vector<Body> bodies_;
    std::vector<Shot> fired_;
    int shared_steps_ = 0;
};

}  // namespace

void trace(const Program& program, const TraceOptions& options, std::ostream& out) {
    assert(options.every >= 1);
    Range range(program, options);
    for (int done = 0; done < options.ticks; ++done) {
        range.step();
        if ((done + 1) % options.every == 0) range.print(done + 1, out);
    }
}

}  // namespace turncoat::pattern
