// Seeded random events of every kind that a window gets, sent through SDL as real ones are.
#pragma once

#include <array>
#include <optional>

#include "core/random.hpp"
#include "platform/window/window_placement.hpp"
#include "support/fake_input.hpp"
#include "support/window.hpp"

namespace turncoat {

class EventStorm {
public:
    explicit EventStorm(Random& random) : random_(random) {}

    void strike() {
        const int kind = random_.below(1000);
        if (kind < 500) {
            key();
        } else if (kind < 700) {
            pad();
        } else if (kind < 900) {
            mouse();
        } else if (kind < 980) {
            finger();
        } else {
            window();
        }
    }

    /// Lets go of everything.
    void calm() {
        pad_.reset();
        FakeInput::send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    }

private:
    bool one_in(int many) { return random_.below(many) == 0; }
    template <class T, std::size_t Count>
    T any_of(const std::array<T, Count>& choices) {
        return choices.at(static_cast<std::size_t>(random_.below(static_cast<int>(Count))));
    }

    // Mostly those that do something, or it would never get far.
    void key() {
        constexpr std::array useful{SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT,
                                    SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_Z,    SDL_SCANCODE_X,
                                    SDL_SCANCODE_C,     SDL_SCANCODE_ESCAPE, SDL_SCANCODE_R};
        const auto code = one_in(6) ? static_cast<SDL_Scancode>(random_.below(SDL_SCANCODE_RGUI + 1)) : any_of(useful);
        if (one_in(20)) {
            SDL_Event typing{.text = {.type = SDL_TEXTINPUT}};
            SDL_strlcpy(typing.text.text, any_of(std::array{"a", " ", "/", "Ω", "\"", "{", "語"}),
                        sizeof typing.text.text);
            FakeInput::send(typing);
        }
        FakeInput::press(code);
        if (!one_in(8)) FakeInput::release(code);
    }

    void pad() {
        if (!pad_) {
            pad_.emplace();
        } else if (one_in(100)) {
            pad_.reset();
        } else if (one_in(4)) {
            const float x = random_.between(-1, 1);
            pad_->tilt(one_in(2) ? Vec2{x, random_.between(-1, 1)} : Vec2{});
        } else {
            const auto button = static_cast<SDL_GameControllerButton>(random_.below(SDL_CONTROLLER_BUTTON_MISC1));
            one_in(3) ? pad_->press(button) : pad_->release(button);
        }
    }

    void mouse() {
        int width = 0;
        int height = 0;
        SDL_GetWindowSize(the_window(), &width, &height);
        const int x = random_.below(width + 40) - 20;
        const int y = random_.below(height + 40) - 20;
        FakeInput::send({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
        if (one_in(10)) FakeInput::send({.wheel = {.type = SDL_MOUSEWHEEL, .y = random_.below(7) - 3}});
        const auto button = static_cast<Uint8>(one_in(10) ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT);
        if (one_in(2)) FakeInput::send({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .x = x, .y = y}});
        if (!one_in(4)) FakeInput::send({.button = {.type = SDL_MOUSEBUTTONUP, .button = button, .x = x, .y = y}});
    }

    void finger() {
        FakeInput::send(
            {.tfinger = {.type = any_of(std::array<Uint32, 3>{SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP}),
                         .touchId = 1,
                         .fingerId = random_.below(6),
                         .x = random_.between(0, 1),
                         .y = random_.between(0, 1)}});
    }

    // Seldom those that have all the art made again.
    void window() {
        if (one_in(60)) {
            const int width = least_window.width() + random_.below(200);
            SDL_SetWindowSize(the_window(), width, least_window.height() + random_.below(400));
        } else if (one_in(100)) {
            FakeInput::send({.type = SDL_RENDER_DEVICE_RESET});
        } else {
            constexpr std::array<Uint8, 4> events{SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED,
                                                  SDL_WINDOWEVENT_EXPOSED, SDL_WINDOWEVENT_LEAVE};
            FakeInput::send({.window = {.type = SDL_WINDOWEVENT, .event = any_of(events)}});
        }
    }

    Random& random_;
    std::optional<VirtualPad> pad_;
};

}  // namespace turncoat
