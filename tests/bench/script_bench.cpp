// Scripted bullets in the pattern machine and in libbulletml, each under the least host that can fly them.
// clang-format off: the second needs the first.
#include <bulletml/bulletmlparser.h>
#include <bulletml/bulletmlparser-tinyxml.h>
// clang-format on
#include <bulletml/bulletmlrunner.h>

#include <cmath>
#include <deque>
#include <numbers>
#include <string>
#include <vector>

#include "bench/cases.hpp"
#include "content/bulletml/bulletml.hpp"
#include "core/file.hpp"
#include "pattern/bullet_vm.hpp"

namespace turncoat {
namespace {

// Each pattern's emitter fires all its bullets in one tick, which is not timed. What those fire is only counted.
constexpr Vec2 shot_target{40, 300};
constexpr double rank = 0.5;
constexpr int ticks_flown = 600;

std::string pattern_path(const std::string& name) {
    return std::string(TURNCOAT_BENCH_PATTERNS) + "/" + name + ".xml";
}

class MachineSwarm {
public:
    explicit MachineSwarm(const std::string& path) : program_(read_bulletml(read_file(from_utf8(path)), path)) {
        machine_.step(machine_.start(program_), {.rank = rank, .random = &random_}, fired_);
        for (const pattern::Shot& shot : fired_) bullets_.push_back({{}, shot.script});
        fired_.clear();
    }

    std::size_t size() const { return bullets_.size(); }

    std::size_t tick() {
        pattern::ScriptContext around{.rank = rank, .random = &random_};
        for (auto& [position, script] : bullets_) {
            around.to_target = shot_target - position;
            position += machine_.step(script, around, fired_).velocity;
        }
        const std::size_t shots = fired_.size();
        fired_.clear();
        return shots;
    }

private:
    pattern::Program program_;
    pattern::BulletVm machine_;
    Random random_;
    std::vector<pattern::Shot> fired_;
    std::vector<std::pair<Vec2, pattern::ScriptId>> bullets_;
};

class LibrarySwarm {
public:
    explicit LibrarySwarm(const std::string& path) : parser_(path.c_str()) {
        parser_.build();
        Flyer(*this, &parser_, 180, 0).run();
    }

    std::size_t size() const { return bullets_.size(); }

    std::size_t tick() {
        ++turn_;
        for (Flyer& bullet : bullets_) bullet.fly();
        return std::exchange(shots_, 0);
    }

private:
    static constexpr double radians = std::numbers::pi / 180;

    /// It works out a new velocity only when the script changes it, as the machine does.
    class Flyer final : public BulletMLRunner {
    public:
        Flyer(LibrarySwarm& swarm, auto* source, double direction, double speed)
            : BulletMLRunner(source), swarm_(&swarm), direction_(direction), speed_(speed) {
            steer();
        }

        void fly() {
            run();
            position_ += velocity_;
        }

        double getBulletDirection() override { return direction_; }
        double getBulletSpeed() override { return speed_; }
        double getDefaultSpeed() override { return 1; }
        double getRank() override { return rank; }
        double getRand() override { return swarm_->random_.unit(); }
        int getTurn() override { return swarm_->turn_; }
        double getAimDirection() override {
            return static_cast<double>(std::atan2(shot_target.x - position_.x, position_.y - shot_target.y)) / radians;
        }
        void createSimpleBullet(double direction, double speed) override {
            benchmark::DoNotOptimize(velocity_of(direction, speed));
            ++swarm_->shots_;
        }
        void createBullet(BulletMLState* state, double direction, double speed) override {
            swarm_->bullets_.emplace_back(*swarm_, state, direction, speed);
        }
        void doVanish() override {}
        void doChangeDirection(double direction) override {
            direction_ = direction;
            steer();
        }

    private:
        static Vec2 velocity_of(double direction, double speed) {
            return {static_cast<float>(std::sin(direction * radians) * speed),
                    static_cast<float>(-std::cos(direction * radians) * speed)};
        }
        void steer() { velocity_ = velocity_of(direction_, speed_); }

        LibrarySwarm* swarm_;
        double direction_;
        double speed_;
        Vec2 position_;
        Vec2 velocity_;
    };

    BulletMLParserTinyXML parser_;
    Random random_;
    std::deque<Flyer> bullets_;
    std::size_t shots_ = 0;
    int turn_ = 0;
};

template <class Swarm>
void fly_swarm(benchmark::State& state, const std::string& name) {
    while (state.KeepRunning()) {
        Swarm swarm(pattern_path(name));
        std::size_t shots = 0;
        const Stopwatch watch;
        for (int tick = 0; tick < ticks_flown; ++tick) shots += swarm.tick();
        const double milliseconds = watch.milliseconds();
        state.SetIterationTime(milliseconds / 1000);
        state.counters["ns_per_bullet_tick"] = milliseconds * 1e6 / ticks_flown / static_cast<double>(swarm.size());
        state.counters["shots"] = static_cast<double>(shots);
    }
}

[[maybe_unused]] const bool swarms_registered = [] {
    for (const std::string name : {"waiting", "turning", "reaiming", "firing"}) {
        benchmark::RegisterBenchmark(("machine/" + name).c_str(), fly_swarm<MachineSwarm>, name)->UseManualTime();
        benchmark::RegisterBenchmark(("libbulletml/" + name).c_str(), fly_swarm<LibrarySwarm>, name)->UseManualTime();
    }
    return true;
}();

}  // namespace
}  // namespace turncoat
