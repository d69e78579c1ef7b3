#include "support/fake_input.hpp"

#include <deque>

namespace turncoat {
namespace {

// An event that would be garbled waits here while a token holds its place.
constexpr Uint32 token_event = SDL_USEREVENT + 100;
std::deque<SDL_Event> held_events;

// sdl2-compat does not convert these when they are pushed. SDL 3 numbers the keys after Mode differently.
bool would_be_garbled(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) return event.key.keysym.scancode > SDL_SCANCODE_MODE;
    return event.type == SDL_TEXTINPUT || event.type == SDL_TEXTEDITING || event.type == SDL_DROPFILE ||
           event.type == SDL_MOUSEWHEEL;
}

}  // namespace

void FakeInput::send(SDL_Event event) {
    if (would_be_garbled(event)) {
        held_events.push_back(event);
        event = {.user = {.type = token_event, .code = static_cast<Sint32>(held_events.size() - 1)}};
    }
    SDL_PushEvent(&event);
}

}  // namespace turncoat

// The game is linked to this one in place of SDL's own.
extern "C" int SDL_PollEvent(SDL_Event* event) {
    const int found = SDL_WaitEventTimeout(event, 0);
    if (found != 0 && event->type == turncoat::token_event) *event = turncoat::held_events.at(event->user.code);
    return found;
}
