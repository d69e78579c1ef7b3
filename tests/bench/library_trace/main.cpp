// The baseline for `turncoat trace`: libbulletml under the host that games give it, which keeps a direction and a speed
// for each bullet. Usage: library_trace FILE TICKS. It prints where the bullets end.
// clang-format off: the second needs the first.
#include <bulletml/bulletmlparser.h>
#include <bulletml/bulletmlparser-tinyxml.h>
// clang-format on
#include <bulletml/bulletmlrunner.h>

#include <cmath>
#include <cstdio>
#include <deque>
#include <exception>
#include <numbers>
#include <string>

namespace {

constexpr double radians = std::numbers::pi / 180;

class Flyer;

struct Sky {
    std::deque<Flyer>* flyers;
    int turn = 0;
};

/// The benchmark's patterns neither vanish nor fire a bullet without a script.
class Flyer final : public BulletMLRunner {
public:
    struct Flight {
        double x = 0;
        double y = 0;
        double direction = 180;
        double speed = 0;
        double extra_x = 0;
        double extra_y = 0;
    };

    Flyer(Sky& sky, auto* source, const Flight& start) : BulletMLRunner(source), flight(start), sky_(&sky) {}

    void move() {
        flight.x += std::sin(flight.direction * radians) * flight.speed + flight.extra_x;
        flight.y += flight.extra_y - std::cos(flight.direction * radians) * flight.speed;
    }

    double getBulletDirection() override { return flight.direction; }
    double getBulletSpeed() override { return flight.speed; }
    double getBulletSpeedX() override { return flight.extra_x; }
    double getBulletSpeedY() override { return flight.extra_y; }
    double getDefaultSpeed() override { return 1; }
    double getRank() override { return 0.5; }
    double getRand() override { return 0.5; }
    int getTurn() override { return sky_->turn; }
    double getAimDirection() override {
        const double degrees = std::atan2(40 - flight.x, flight.y - 300) / radians;
        return degrees < 0 ? degrees + 360 : degrees;
    }
    void createSimpleBullet(double /*direction*/, double /*speed*/) override { std::terminate(); }
    void createBullet(BulletMLState* state, double direction, double speed) override {
        sky_->flyers->emplace_back(*sky_, state, Flight{flight.x, flight.y, direction, speed});
    }
    void doVanish() override { std::terminate(); }
    void doChangeDirection(double direction) override { flight.direction = direction; }
    void doChangeSpeed(double speed) override { flight.speed = speed; }
    void doAccelX(double extra) override { flight.extra_x = extra; }
    void doAccelY(double extra) override { flight.extra_y = extra; }

    Flight flight;

private:
    Sky* sky_;
};

}  // namespace

int main(int count, char** words) try {
    if (count != 3) return 2;
    BulletMLParserTinyXML parser(words[1]);
    parser.build();
    std::deque<Flyer> flyers;
    Sky sky{&flyers};
    flyers.emplace_back(sky, &parser, Flyer::Flight{});
    for (const int ticks = std::stoi(words[2]); sky.turn < ticks; ++sky.turn) {
        // Those that are fired meanwhile join the end, and wait for the next tick.
        for (std::size_t i = 0, left = flyers.size(); left > 0; --left) flyers[i++].run();
        for (Flyer& flyer : flyers) flyer.move();
    }
    for (std::size_t i = 1; i < flyers.size(); ++i)
        std::printf("%d %.3f %.3f\n", sky.turn, flyers[i].flight.x, flyers[i].flight.y);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
