// The whole game under a seeded storm of events. TURNCOAT_MONKEY_EVENTS makes it longer, and TURNCOAT_MONKEY_SEED
// other.
#include <fmt/ranges.h>

#include <cstdlib>
#include <map>

#include "app/app_fixture.hpp"
#include "app/event_storm.hpp"
#include "app/screen_routes.hpp"
#include "platform/window/window_placement.hpp"

namespace turncoat {
namespace {

constexpr std::uint64_t usual_events = 3000;

std::uint64_t number_from(const char* variable, std::uint64_t otherwise) {
    const char* text = std::getenv(variable);
    return text ? std::stoull(text) : otherwise;
}

/// The game with each SVG small and empty, since rasterising the real ones would take most of the time.
std::shared_ptr<const Content> without_art() {
    static const auto content = [] {
        const Vfs& shipped = shipped_content().files;
        Archive archive;
        for (const std::string& path : shipped.list("", "")) {
            archive[path] = path.ends_with(".svg") ? "<svg width='24' height='24'></svg>" : shipped.read(path);
        }
        return std::make_shared<const Content>(Vfs("assets", std::move(archive)));
    }();
    return content;
}

/// One launch, in a window that can be resized. The player's folder outlasts it.
class MonkeysGame {
public:
    MonkeysGame(const Scratch& folder, const ScreenRoute& route, int times)
        : player_(folder.path()), source_(game_source(without_art(), {}, [=](const std::string& /*mode*/) {
              return std::make_unique<ReopeningScene>(route, times);
          })) {
        while (scene().empty() || window_.loading()) run(1);
    }

    bool open() const { return window_.open(); }
    std::string_view scene() const { return window_.scene(); }
    std::vector<std::string> complaints() { return player_.take_complaints(); }

    void run(int ticks) {
        constexpr int ticks_per_frame = 40;
        for (; ticks > 0 && open(); --ticks) {
            clock_.time += std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second;
            window_.tick();
            if (window_.loading() || ++ticks_ % ticks_per_frame == 0) window_.draw({0.5f});
        }
    }

    /// As someone who is lost would: Escape, Enter, and the last item of a menu.
    bool finds_the_title(Random& random) {
        constexpr std::array keys{SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN};
        for (int presses = 0; presses < 2000 && open() && scene() != "title"; ++presses) {
            FakeInput::tap(keys.at(static_cast<std::size_t>(random.below(keys.size()))));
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

    PlayerFiles player_;
    FakeClock clock_;
    Display display_ = open_window("monkey", small_window());
    ContentSource source_;
    GameWindow window_{display_, clock_, without_art(), player_, source_, source_.load()};
    int ticks_ = 0;
};

TEST_CASE("no storm of keys, pads, pointers and window events ends in a crash, a complaint or a dead end") {
    const std::uint64_t events = number_from("TURNCOAT_MONKEY_EVENTS", usual_events);
    const std::uint64_t seed = number_from("TURNCOAT_MONKEY_SEED", 1);
    const Variable video{"SDL_VIDEODRIVER", "dummy"};
    const Variable background_pads{"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"};
    const Scratch folder;
    Random random(seed);
    const std::vector<ScreenRoute> ways = screen_routes();
    // A short run must still get round all the screens.
    const int longest_spell = static_cast<int>(std::clamp<std::uint64_t>(events / ways.size(), 50, 3000));
    std::map<std::string, std::uint64_t> struck;

    for (std::uint64_t sent = 0, launches = 0; sent < events; ++launches) {
        MonkeysGame game(folder, ways[launches % ways.size()], longest_spell / 50);
        EventStorm storm(random);
        CAPTURE(sent);
        for (int left = longest_spell - random.below(longest_spell / 2); left > 0 && game.open(); --left, ++sent) {
            ++struck[std::string(game.scene())];
            storm.strike();
            if (random.below(3) == 0) game.run(1);
        }
        storm.calm();
        // Now and then for long enough to doze, or for the title to start its demonstration.
        game.run(random.below(30) == 0 ? 25 * ticks_per_second : 2);
        const std::string lost_in(game.scene());
        REQUIRE_MESSAGE(game.finds_the_title(random), "there is no way out of ", lost_in);
        for (const std::string& complaint : game.complaints()) FAIL(complaint);
    }
    if (events > usual_events) MESSAGE(fmt::format("events on each screen: {}", struck));
    for (const std::string screen :
         {"title",    "launch", "play",       "pause",   "results", "name",    "story", "tutorial", "graduation",
          "practice", "watch",  "demo",       "records", "hangar",  "replays", "mods",  "options",  "controls",
          "online",   "lobby",  "expedition", "logbook", "modes",   "music",   "files"}) {
        CHECK_MESSAGE(struck.contains(screen), screen);
    }
}

}  // namespace
}  // namespace turncoat
