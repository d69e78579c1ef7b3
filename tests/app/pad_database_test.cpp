// The gamecontrollerdb.txt in the player's folder.
#include "app/window_rig.hpp"

namespace turncoat {
namespace {

struct StickOnDesk {
    /// What the stick's fourth button does in a window that opens now.
    MenuInput effect_of_fourth_button() {
        WindowRig rig(folder);
        stick.press(3);
        rig.run(1);
        complaints = rig.player.take_complaints();
        return rig.seen.input.menu;
    }

    Variable background_pads{"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"};
    Subsystem pads{SDL_INIT_GAMECONTROLLER};
    VirtualStick stick;
    Scratch folder;
    std::vector<std::string> complaints;
};

TEST_CASE_FIXTURE(StickOnDesk,
                  "a gamecontrollerdb.txt in the player's folder maps a stick that is already plugged in") {
    const std::string mapping = stick.guid() + ",My stick,a:b3,b:b0,";
    SUBCASE("as it is published") {
        folder.write("gamecontrollerdb.txt", "# Sticks\n\n" + mapping + "platform:" + SDL_GetPlatform() + ",\n" +
                                                 stick.guid() + ",Elsewhere,b:b3,platform:Amiga,\n");
    }
    SUBCASE("as Notepad saves it, with no platform") {
        folder.write("gamecontrollerdb.txt", "\xef\xbb\xbf" + mapping + "\r\n\r\n");
    }
    CHECK(effect_of_fourth_button() == MenuInput{.confirm = true, .any = true});
    CHECK(complaints.empty());
}

TEST_CASE_FIXTURE(StickOnDesk, "a bad line in gamecontrollerdb.txt is named, and costs no other") {
    folder.write("gamecontrollerdb.txt", "# Mine\nMy stick,a:b3,b:b0\n" + stick.guid() + ",My stick,a:b3");
    CHECK(effect_of_fourth_button().confirm);
    REQUIRE(complaints.size() == 1);
    CHECK(complaints[0].find("gamecontrollerdb.txt:2: a mapping should read") != std::string::npos);
}

TEST_CASE_FIXTURE(StickOnDesk, "a gamecontrollerdb.txt that cannot be read is named, and the stick still works") {
    folder.write("gamecontrollerdb.txt/inside", "");
    CHECK(effect_of_fourth_button().extra);
    REQUIRE(complaints.size() == 1);
    CHECK(complaints[0].find("gamecontrollerdb.txt") != std::string::npos);
}

}  // namespace
}  // namespace turncoat
