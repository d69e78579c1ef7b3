#include "profile/data_folder.hpp"

#include <doctest/doctest.h>

namespace turncoat {

TEST_CASE("on Linux the player's files go under XDG_DATA_HOME") {
    CHECK(data_folder_on(System::freedesktop, {.home = "/home/ada", .xdg_data_home = "/data"}) == "/data/turncoat");
}

TEST_CASE("an empty or relative XDG_DATA_HOME gives way to the home folder") {
    for (const char* setting : {"", "data", "./data", "~/data"}) {
        CHECK(data_folder_on(System::freedesktop, {.home = "/home/ada", .xdg_data_home = setting}) ==
              "/home/ada/.local/share/turncoat");
    }
}

TEST_CASE("Windows and macOS each use their own usual place") {
    const HomeVariables variables{.home = "/Users/ada", .xdg_data_home = "/data", .appdata = "C:/Users/ada/Roaming"};
    CHECK(data_folder_on(System::windows, variables) == "C:/Users/ada/Roaming/Turncoat");
    CHECK(data_folder_on(System::macos, variables) == "/Users/ada/Library/Application Support/Turncoat");
}

TEST_CASE("a user with no home keeps their files in the working folder") {
    for (const System system : {System::freedesktop, System::windows, System::macos}) {
        CHECK(data_folder_on(system, {}) == "turncoat-data");
    }
}

}  // namespace turncoat
