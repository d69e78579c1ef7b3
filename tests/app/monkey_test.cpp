// The whole game under a seeded storm of events. TURNCOAT_MONKEY_EVENTS makes it longer, and TURNCOAT_MONKEY_SEED
// other.
#include <cstdlib>
#include <set>

#include "app/cabinet.hpp"
#include "app/event_storm.hpp"
#include "platform/placement.hpp"

namespace turncoat {
namespace {

std::uint64_t number_from(const char* variable, std::uint64_t otherwise) {
    const char* text = std::getenv(variable);
    return text ? std::stoull(text) : otherwise;
}

/// The game with each SVG emptied, since rasterising the real ones would take most of the time.
std::shared_ptr<const Content> without_art() {
    static const auto content = [] {
        const Files& shipped = shipped_content().files;
        Archive archive;
        for (const std::string& path : shipped.list("", "")) {
            std::string& bytes = archive[path] = shipped.read(path);
            if (path.ends_with(".svg")) bytes = bytes.substr(0, bytes.find('>', bytes.find("<svg")) + 1) + "</svg>";
        }
        return std::make_shared<const Content>(Files("assets", std::move(archive)));
    }();
    return content;
}

/// One launch, in a window that can be resized. The player's folder outlasts it.
class MonkeysGame {
public:
    MonkeysGame(const Scratch& folder, std::set<std::string>& visited) : visited_(visited), player_(folder.path()) {}

    bool open() const { return window_.open(); }
    std::string_view scene() const { return window_.scene(); }
    std::vector<std::string> complaints() { return player_.take_complaints(); }

    void run(int ticks) {
        constexpr int ticks_per_frame = 40;
        for (; ticks > 0 && open(); --ticks) {
            clock_.time += std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second;
            window_.tick();
            if (window_.loading() || ++ticks_ % ticks_per_frame == 0) window_.draw(0.5f);
            visited_.emplace(scene());
        }
    }

    /// As someone who is lost would: Escape, Enter, and the last item of a menu.
    bool finds_the_title(Random& random) {
        constexpr std::array keys{SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN};
        for (int presses = 0; presses < 2000 && open() && scene() != "title"; ++presses) {
            Desk::tap(keys.at(static_cast<std::size_t>(random.below(keys.size()))));
            run(2);
        }
        return !open() || scene() == "title";
    }

private:
    static Options small_window() {
        Options options;
        options.window_width = least_window.width();
        options.window_height = least_window.height();
        return options;
    }

    std::set<std::string>& visited_;
    PlayerFiles player_;
    FakeClock clock_;
    Display display_ = open_window("monkey", small_window());
    Programme programme_ =
        game_programme(without_art(), std::nullopt, [](const std::string& /*mode*/) { return title_scene({}); });
    GameWindow window_{display_, clock_, without_art(), player_, programme_, programme_.load()};
    int ticks_ = 0;
};

TEST_CASE("no storm of keys, pads, pointers and window events ends in a crash, a complaint or a dead end") {
    const std::uint64_t events = number_from("TURNCOAT_MONKEY_EVENTS", 3000);
    const std::uint64_t seed = number_from("TURNCOAT_MONKEY_SEED", 1);
    const Variable video{"SDL_VIDEODRIVER", "dummy"};
    const Variable background_pads{"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"};
    const Scratch folder;
    Random random(seed);
    std::set<std::string> visited;

    for (std::uint64_t sent = 0; sent < events;) {
        MonkeysGame game(folder, visited);
        EventStorm storm(random);
        while (sent < events && game.open()) {
            CAPTURE(sent);
            for (int spell = 50 + random.below(500); spell > 0 && game.open(); --spell, ++sent) {
                storm.strike();
                if (random.below(3) == 0) game.run(1);
            }
            storm.calm();
            // Now and then for long enough to doze, or for the title to start its demonstration.
            game.run(random.below(150) == 0 ? 25 * ticks_per_second : 2);
            const std::string lost_in(game.scene());
            REQUIRE_MESSAGE(game.finds_the_title(random), "there is no way out of ", lost_in);
            for (const std::string& complaint : game.complaints()) FAIL(complaint);
        }
    }
    std::string names;
    for (const std::string& name : visited) names += " " + name;
    MESSAGE("it saw:", names);
    CHECK(visited.size() >= 6);
}

}  // namespace
}  // namespace turncoat
