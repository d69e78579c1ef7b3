// The pieces of a screen that a click turns into a key. They are known by their names, so they need no code:
// - anything called "back-button", and so on for the menu's other keys;
// - a prompt such as "back-key", with the text that follows it;
// - either end of a text like "‹ Normal ›".
#pragma once

#include <optional>
#include <vector>

#include "platform/input/bindings.hpp"
#include "ui/screen.hpp"

namespace turncoat {

struct ScreenButton {
    bool MenuInput::* key = nullptr;
    Rect box;
    std::vector<Id> parts;
};

/// A text such as "back-key", which says what to press.
struct Prompt {
    WidgetRef text;
    Action action;
};

std::vector<Prompt> find_prompts(const WidgetRef& root);

/// The nearest that shows, if the pointer is on it or just misses it.
std::optional<ScreenButton> button_under(const WidgetRef& root, const Pointer& pointer);

}  // namespace turncoat
