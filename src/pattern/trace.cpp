#include "pattern/trace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <charconv>
#include <cmath>
#include <ostream>
#include <utility>
#include <vector>

#include "core/angle.hpp"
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

void append_number(fmt::memory_buffer& text, double value, char after) {
    std::array<char, 400> number{};
    char* end = std::to_chars(number.data(), &number.back(), value, std::chars_format::fixed, 3).ptr;
    *end++ = after;
    text.append(number.data(), end);
}

class Range {
public:
    Range(const Program& program, const TraceOptions& options) : file_(program.file()), options_(options) {
        bodies_.push_back({.script = machine_.start(program), .emitter = true});
        wakes_.push_back(0);
    }

    // Scripts run oldest first. What they fire moves in this tick, and starts its own script in the next.
    // A body is moved on at once through all the ticks in which it sleeps, as far as the next printing.
    void step(int tick, int next_printing) {
        shared_steps_ = limits::shared_steps;
        due_.resize(bodies_.size());
        std::size_t count = 0;
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            due_[count] = i;
            count += wakes_[i] == tick ? 1 : 0;
        }
        due_.resize(count);
        take_aim();
        const std::size_t existing = bodies_.size();
        for (std::size_t turn = 0; turn < count; ++turn) {
            if (bodies_[due_[turn]].script != ScriptId::none) run_script(turn);
            move_on(due_[turn], tick, next_printing);
        }
        for (std::size_t i = existing; i < bodies_.size(); ++i) move_on(i, tick, next_printing);
        if (std::exchange(any_vanished_, false)) remove_vanished();
    }

    void print(int tick, std::ostream& out) const {
        // Rounded first, so that the order follows the printed digits. Adding 0 turns -0 into 0.
        const auto rounded = [](double value) { return std::round(value * 1000) / 1000 + 0.0; };
        std::vector<std::pair<double, double>> points;
        for (const Body& body : bodies_) {
            if (!body.emitter) points.emplace_back(rounded(body.x), rounded(body.y));
        }
        std::ranges::sort(points);
        fmt::memory_buffer text;
        for (const auto& [x, y] : points) {
            fmt::format_to(std::back_inserter(text), "{} ", tick);
            append_number(text, x, ' ');
            append_number(text, y, '\n');
        }
        out.write(text.data(), static_cast<std::streamsize>(text.size()));
    }

private:
    // For all that are due, since arctangents cost much less together.
    void take_aim() {
        to_target_.resize(due_.size());
        aims_.resize(due_.size());
        std::ranges::transform(due_, to_target_.begin(), [this](std::size_t i) {
            return Vec2{static_cast<float>(target_x - bodies_[i].x), static_cast<float>(target_y - bodies_[i].y)};
        });
        bearings(to_target_, aims_);
    }

    void move_on(std::size_t index, int tick, int next_printing) {
        Body& body = bodies_[index];
        double x = body.x;
        double y = body.y;
        const auto move = [&](Vec2 velocity) {
            x += static_cast<double>(velocity.x);
            y += static_cast<double>(velocity.y);
        };
        move(body.velocity);
        int ahead = next_printing - tick - 1;
        if (body.script == ScriptId::none) {
            for (int i = 0; i < ahead; ++i) move(body.velocity);
        } else {
            ahead = static_cast<int>(machine_.sleep(body.script, ahead, move));
        }
        body.x = x;
        body.y = y;
        wakes_[index] = tick + 1 + ahead;
    }

    void remove_vanished() {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            if (bodies_[i].vanished && !bodies_[i].emitter) continue;
            bodies_[kept] = bodies_[i];
            wakes_[kept++] = wakes_[i];
        }
        bodies_.resize(kept);
        wakes_.resize(kept);
    }

    void run_script(std::size_t turn) {
        const std::size_t index = due_[turn];
        const Body body = bodies_[index];
        const ScriptContext surroundings{.to_target = to_target_[turn],
                                         .rank = options_.rank,
                                         .fixed_rand = options_.rand,
                                         .shared_steps = &shared_steps_,
                                         .aim = aims_[turn]};
        fired_.clear();
        const ScriptResult outcome = machine_.step(body.script, surroundings, fired_);
        if (outcome.runaway) throw machine_.explain_runaway(body.script);

        for (const Shot& shot : fired_) bodies_.push_back({body.x, body.y, shot.velocity, shot.script});
        if (!fired_.empty()) wakes_.resize(bodies_.size());
        if (bodies_.size() - 1 > most_bullets) {
            throw Error({file_, fired_.back().line}, fmt::format("more than {} live bullets", most_bullets));
        }

        bodies_[index].velocity = outcome.velocity;
        bodies_[index].vanished = outcome.vanished;
        any_vanished_ = any_vanished_ || outcome.vanished;
        if (outcome.finished) machine_.release(std::exchange(bodies_[index].script, ScriptId::none));
    }

    std::string file_;
    TraceOptions options_;
    BulletVm machine_;
    std::vector<Body> bodies_;
    std::vector<int> wakes_;  ///< For each body, the first tick that it has not been moved through.
    std::vector<std::size_t> due_;
    std::vector<Vec2> to_target_;  ///< For each of `due_`, as is the next.
    std::vector<double> aims_;
    bool any_vanished_ = false;
    std::vector<Shot> fired_;
    int shared_steps_ = 0;
};

}  // namespace

void trace(const Program& program, const TraceOptions& options, std::ostream& out) {
    assert(options.every >= 1);
    Range range(program, options);
    for (int done = 0; done < options.ticks; ++done) {
        const int unprinted = options.every - done % options.every;
        range.step(done, done + std::min(unprinted, options.ticks - done));
        if ((done + 1) % options.every == 0) range.print(done + 1, out);
    }
}

}  // namespace turncoat::pattern
