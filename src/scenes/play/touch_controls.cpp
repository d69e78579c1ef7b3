#include "scenes/play/touch_controls.hpp"

#include "game/rules/sacrifice.hpp"
#include "game/rules/turning.hpp"
#include "platform/input/input_system.hpp"
#include "platform/input/rebinding.hpp"
#include "view/hud/tutorial_prompt.hpp"

namespace turncoat {
namespace {

// In layout units. A thumb that just misses a button should not fly the ship.
constexpr float button_slack = 6;
// A touch that goes farther, in field units, or lasts longer, is flying.
constexpr float tap_reach = 10;
constexpr int tap_ticks = 14;
// A thumb that was dodging a moment ago comes down again before its owner has seen the offer.
constexpr int offer_deaf_ticks = ticks_per_second;
constexpr float unready_alpha = 0.45f;

bool points(const InputSystem& devices) {
    return devices.in_use() == InputSystem::Kind::touch || devices.in_use() == InputSystem::Kind::mouse;
}

// The throttle has only a few steps. Rounding down, the ship stops just short of its goal and never swings about it.
Vec2 stick_for(Vec2 way, float speed) {
    if (speed <= 0 || way == Vec2{}) return {};
    const float steps = std::floor(std::min(length(way) / speed, 1.0f) * PlayerInput::full_throttle);
    return way / length(way) * (steps / PlayerInput::full_throttle);
}

}  // namespace

const std::array<std::pair<TouchControls::Job, std::string_view>, 8> TouchControls::buttons{
    {{Job::turn, "turn"},
     {Job::sacrifice, "sacrifice"},
     {Job::focus, "focus"},
     {Job::pause, "pause"},
     {Job::pause, "leave"},
     {Job::rewind, "rewind"},
     {Job::go_on, "go-on"},
     {Job::give_up, "give-up"}}};

TouchControls::TouchControls(const Services& services, TexturePool::Scope& textures)
    : screen_(services.content.screen("touch"), textures, services.audio),
      seat_(services.devices.lone_seat().value_or(0)),
      in_use_(points(services.devices)),
      by_mouse_(services.devices.in_use() == InputSystem::Kind::mouse) {}

TickInput TouchControls::apply(TickInput input, const World& world, bool can_rewind, Vec2 under_way) {
    const Pointer& pointer = input.menu.pointer;
    offer_ticks_ = world.offer.running() ? offer_ticks_ + 1 : 0;
    // Before the buttons are shown, so that the first touch cannot press one that was not there to be seen.
    const Vec2 drag = follow(pointer);
    PlayerInput& hands = input.play.seats[0];
    // A second player's keys must not take the first one's buttons away.
    const bool put_down = world.run().players == 1 ? input.menu.any : hands.throttle > 0;
    in_use_ = pointer.pressed || pointer.held || pointer.right_held || (in_use_ && !put_down);
    if (pointer.pressed) by_mouse_ = !pointer.touch;
    focused_ = focused_ && in_use_;

    press_buttons(hands, pointer, world);
    input.menu.pause = input.menu.pause || holds(Job::pause);
    input.menu.rewind_held = input.menu.rewind_held || holds(Job::rewind);

    if (input.menu.rewind_held) goal_.reset();
    steer(hands, drag, under_way, world);
    show(world, can_rewind);
    return input;
}

void TouchControls::press_buttons(PlayerInput& hands, const Pointer& pointer, const World& world) const {
    if (world.offer.running()) {
        // Only its own buttons answer it, and not a finger that is still firing.
        if (in_use_) hands = {};
        if (tapped_ == Job::go_on) hands.hold(Button::fire);
        if (tapped_ == Job::give_up) hands.hold(Button::sacrifice);
    } else {
        if (holds(Job::fly)) hands.hold(Button::fire);
        // So that one thumb need not leave the field.
        const bool tapped_to_turn = tapped_ == Job::fly && !by_mouse_ && world.fleets[seat_].marked != Id::none;
        if (holds(Job::turn) || pointer.right_held || tapped_to_turn) hands.hold(Button::turn);
        if (holds(Job::sacrifice) || pointer.middle_held) hands.hold(Button::sacrifice);
        if (focused_) hands.hold(Button::focus);
    }
}

Vec2 TouchControls::follow(const Pointer& pointer) {
    const float field_scale = screen_["field"].box(viewport_of(pointer.frame)).size().y / field.size().y;
    Vec2 drag;
    tapped_ = Job::none;
    for (std::size_t i = 0; i < grips_.size(); ++i) {
        const Finger& finger = pointer.fingers[i];
        Grip& grip = grips_[i];
        const bool lifted = grip.job != Job::none && (!finger.down || finger.landed);
        if (lifted && grip.travel < tap_reach && (grip.job != Job::fly || grip.ticks <= tap_ticks)) tapped_ = grip.job;
        // Pause is pressed once, however long the finger stays.
        if (!finger.down || grip.job == Job::pause) grip = {};
        if (finger.landed) {
            grip = {job_at(pointer, finger.origin), in_layout(pointer, finger.origin) / field_scale};
            if (grip.job == Job::focus) focused_ = !focused_;
        }
        if (grip.job == Job::none) continue;
        const Vec2 place = in_layout(pointer, finger.position) / field_scale;
        const Vec2 step = place - std::exchange(grip.place, place);
        ++grip.ticks;
        grip.travel += length(step);
        if (grip.job != Job::fly) continue;
        // Of two fingers on the glass, one is only resting.
        if (length_squared(step) > length_squared(drag)) drag = step;
    }
    return drag;
}

TouchControls::Job TouchControls::job_at(const Pointer& pointer, Vec2 pixel) {
    if (!in_use_) return Job::fly;
    for (const float reach : {0.0f, button_slack}) {
        for (const auto& [job, name] : buttons) {
            const bool too_soon = (job == Job::go_on || job == Job::give_up) && offer_ticks_ < offer_deaf_ticks;
            if (screen_[name].holds(pointer, pixel, reach)) return too_soon ? Job::none : job;
        }
    }
    return Job::fly;
}

bool TouchControls::holds(Job job) const {
    return std::ranges::count(grips_, job, &Grip::job) > 0;
}

void TouchControls::steer(PlayerInput& hands, Vec2 drag, Vec2 under_way, const World& world) {
    const Player* ship = world.flagship(seat_);
    if (ship == nullptr || world.fleets[seat_].life != FlagshipStatus::flying || !holds(Job::fly) ||
        hands.throttle > 0) {
        goal_.reset();
        return;
    }
    // A drag beyond the edge is not owed, so the ship leaves the edge as soon as the finger turns back.
    const Rect reachable = world.reachable_area();
    goal_ = reachable.clamp(goal_.value_or(ship->position) + drag);
    const float pace = hands.holds(Button::focus) ? world.rules().flagship.focus_speed : 1;
    const float speed = ship->hull().speed * pace;
    hands.steer(stick_for(*goal_ - (ship->position + under_way * speed), speed));
}

void TouchControls::show(const World& world, bool can_rewind) {
    const Player* ship = world.flagship(seat_);
    screen_["modes"].show(world.result == Result::running);
    screen_["modes"].show_only(world.mode().grid ? "classic" : "flying");
    screen_["for-mouse"].show(by_mouse_ && !world.mode().grid);
    screen_["rewind"].show(can_rewind);
    screen_["offer"].show(world.offer.running());
    for (const auto& [job, name] : buttons) screen_[name]["lit"].show(job == Job::focus ? focused_ : holds(job));
    screen_["turn"]["face"].widget().pose.alpha = can_turn(world, world.fleets[seat_]) ? 1 : unready_alpha;
    screen_["sacrifice"]["face"].widget().pose.alpha =
        ship != nullptr && can_sacrifice(world, *ship) ? 1 : unready_alpha;
    show_hints(world);
    screen_.update();
}

// A lesson points to the button that it is about.
void TouchControls::show_hints(const World& world) {
    const Lesson* lesson = world.stage.tutorial().lesson();
    for (const Action action : {Action::turn, Action::sacrifice, Action::focus}) {
        if (const std::optional<WidgetRef> hint = screen_[name_of(action)].find("hint"))
            hint->show(lesson != nullptr && action_taught(lesson->goal) == action);
    }
}

void TouchControls::draw(const DrawContext& frame) const {
    if (in_use_ && !frame.inspect) screen_.draw(frame);
}

}  // namespace turncoat
