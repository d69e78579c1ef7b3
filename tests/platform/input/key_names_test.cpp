#include "platform/input/key_names.hpp"

#include "core/file.hpp"
#include "platform/input/pad_codes.hpp"
#include "support/fake_input.hpp"

namespace turncoat {
namespace {

FontMetrics shipped_fonts() {
    return FontMetrics([](std::string_view path) { return read_file(from_utf8(TURNCOAT_TEST_ASSETS) / path); });
}

/// A layout with letters from `First` on, but for an apostrophe at W, as Hebrew has.
template <int First>
int alphabet_from(int scancode) {
    if (scancode == SDL_SCANCODE_W) return SDLK_QUOTE;
    return scancode <= SDL_SCANCODE_Z ? First + scancode - SDL_SCANCODE_A : system_keymap(scancode);
}

TEST_CASE("on a layout whose alphabet the fonts lack, prompts show the letters of a US keyboard") {
    // Hebrew, Thai, Arabic, Devanagari and Georgian.
    for (const Keymap layout : {alphabet_from<0x5d0>, alphabet_from<0xe01>, alphabet_from<0x621>, alphabet_from<0x915>,
                                alphabet_from<0x10d0>}) {
        const InputSystem devices(layout, shipped_fonts());
        CHECK(devices.label(Action::fire) == "Z");
        CHECK(devices.label({DeviceType::keyboard, SDL_SCANCODE_W}) == "W");
        CHECK(devices.label(Action::focus) == "Shift");
    }
}

TEST_CASE("a layout that the fonts can draw keeps its letters, but for one that they lack") {
    const FontMetrics fonts = shipped_fonts();
    CHECK(key_label(SDL_SCANCODE_A, alphabet_from<0x430>, fonts) == "а");
    CHECK(key_label(SDL_SCANCODE_W, alphabet_from<0x430>, fonts) == "'");

    const Keymap odd = [](int scancode) -> int {
        if (scancode == SDL_SCANCODE_X) return 0x5d0;
        if (scancode == SDL_SCANCODE_C) return 0x301;  // An accent, with no letter under it.
        return scancode == SDL_SCANCODE_Z ? 0xe9 : SDLK_q;
    };
    CHECK(key_label(SDL_SCANCODE_Z, odd, fonts) == "é");
    CHECK(key_label(SDL_SCANCODE_X, odd, fonts) == "X");
    CHECK(key_label(SDL_SCANCODE_C, odd, fonts) == "C");
}

TEST_CASE("every part of a joystick comes back from the name that it is stored by") {
    for (int code = 0; code < pad_codes::count; ++code) {
        const KeyOrButton part{DeviceType::pad, code};
        CHECK(find_stored(part.device_type, stored_name(part)) == part);
    }
}

}  // namespace
}  // namespace turncoat
