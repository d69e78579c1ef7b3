#include <SDL_image.h>
#include <fmt/format.h>

#include "app/window_rig.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

TEST_CASE_FIXTURE(Scratch, "F12 saves an upright picture without the toast, overwrites nothing, and says where") {
    const auto name = [](int number) { return fmt::format("screenshots/turncoat-{}-00{}.png", today(), number); };
    const fs::path taken = write(name(1), "mine");
    write_settings(*this, "rotation = 90");
    WindowRig game(*this);
    game.tap(SDL_SCANCODE_F12);
    CHECK(game.headline() == "Screenshot saved");
    CHECK(game.window.toast().showing().body == to_utf8(path() / name(2)));
    game.run(30);
    game.tap(SDL_SCANCODE_F12);
    CHECK(read_file(taken) == "mine");
    CHECK((read_file(path() / name(3)) == read_file(path() / name(2))));

    const OwnedSurface png(IMG_Load(to_utf8(path() / name(2)).c_str()));
    REQUIRE(png != nullptr);
    const Bitmap picture = bitmap_of(*png);
    CHECK(picture.size() == Vec2{720, 1024});
    CHECK(picture.row(5)[5] == 0xffffffff);

    game.run(30);
    CHECK((game.display.pixel(54, 60) != backdrop));
    game.run(200);
    CHECK(game.headline().empty());
    CHECK((game.display.pixel(54, 60) == backdrop));
}

TEST_CASE_FIXTURE(Scratch, "the time that a screenshot takes is not made up afterwards") {
    WindowRig game(*this);
    FakeInput::tap(SDL_SCANCODE_F12);
    game.window.tick();
    game.seen.at_next_frame = [&game] { game.clock.time += 500ms; };
    game.run_for(1s);
    CHECK(std::abs(game.seen.ticks - 30) <= 2);
}

TEST_CASE_FIXTURE(Scratch, "a screenshot that cannot be saved says why") {
    write("screenshots", "a file where the folder should be");
    WindowRig game(*this);
    game.tap(SDL_SCANCODE_F12);
    CHECK(game.headline() == "The screenshot could not be saved");
    CHECK(mentions(game.window.toast().showing().body, ".png: cannot be written: "));
    CHECK(mentions(game.run_for(50ms), "screenshots/turncoat-"));
}

}  // namespace
}  // namespace turncoat
