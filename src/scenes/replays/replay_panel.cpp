#include "scenes/replays/replay_panel.hpp"

#include <fmt/format.h>

#include "platform/input/input_system.hpp"
#include "session/records.hpp"
#include "ui/display_names.hpp"
#include "ui/text_layout.hpp"

namespace turncoat {
namespace {

constexpr float unlit = 0.22f;

float share_of(std::int64_t tick, const Timeline& timeline) {
    return static_cast<float>(tick) / static_cast<float>(std::max<std::int64_t>(timeline.length(), 1));
}

std::string_view state_of(const Playback& playback) {
    if (playback.timeline().at_end()) return "ended";
    return playback.paused() ? "paused" : "playing";
}

}  // namespace

ReplayPanel::ReplayPanel(const Services& services, TexturePool::Scope& textures, const ReplayHeader& header,
                         std::string_view name, const Playback& playback)
    : services_(&services), screen_(services.content.screen("watch"), textures, services.audio) {
    fill_to_fit(screen_["name"], name);
    fill_to_fit(screen_["run"], title_of(services.content, playback.world().run()));
    if (const std::optional<WidgetRef> flagships = screen_.find("flagships")) {
        flagships->show(!playback.world().mode().grid);
        flagships->fill(flagships_title(services.content, playback.world().run()));
    }
    screen_["pilot"].show(!header.pilot.empty());
    fill_to_fit(screen_["pilot"], header.pilot);
    screen_["assisted"].show(header.assisted);
    screen_["foreign"].show(!is_installed(header, services.content));
    place_marks("deaths", EventKind::death, playback.timeline());
    place_marks("bosses", EventKind::boss_warning, playback.timeline());
    follow(playback);
}

void ReplayPanel::place_marks(std::string_view layer, EventKind kind, const Timeline& timeline) {
    const std::vector<WidgetRef> pins = screen_[layer].children();
    std::vector<std::int64_t> ticks;
    for (const Timeline::Mark& mark : timeline.marks()) {
        if (mark.kind == kind) ticks.push_back(mark.tick);
    }
    // With more marks than pins, the pins are shared out from the first mark to the last.
    const std::size_t shown = std::min(ticks.size(), pins.size());
    for (std::size_t i = 0; i < pins.size(); ++i) {
        pins[i].show(i < shown);
        if (i >= shown) continue;
        const std::int64_t tick = ticks[i * (ticks.size() - 1) / std::max<std::size_t>(shown - 1, 1)];
        pins[i].shift({share_of(tick, timeline) * screen_["track"].area().size().x, 0});
    }
}

void ReplayPanel::follow(const Playback& playback) {
    show_position(playback);
    show_hands(playback.controls());
    show_keys(playback);
    // It is drawn at the replay's pace, so a piece that glided would stutter in slow motion.
    screen_.root().snap();
    screen_.update();
}

std::optional<float> ReplayPanel::scrubbed(const Pointer& pointer) {
    const std::optional<Vec2> along = screen_["track"].dragged(pointer);
    return along ? std::optional(along->x) : std::nullopt;
}

void ReplayPanel::show_position(const Playback& playback) {
    const Timeline& timeline = playback.timeline();
    const Strings& strings = services_->content.strings;
    const float share = share_of(timeline.tick(), timeline);
    screen_["watched"].stretch(share);
    screen_["playhead"].shift({share * screen_["track"].area().size().x, 0});

    screen_["state"].show_only(state_of(playback));
    screen_["speed"].fill(services_->content.strings.decimal(static_cast<double>(playback.speed()) / Playback::normal));
    screen_["clock"].show_only(playback.paused() ? "exact" : "rough");
    for (const WidgetRef& clock : screen_["clock"].children()) {
        clock.fill({{"now", strings.duration(timeline.tick())},
                    {"frame", fmt::format("{:02}", timeline.tick() % ticks_per_second)},
                    {"length", strings.duration(timeline.length())}});
    }
}

void ReplayPanel::show_hands(const PlayerInput& controls) {
    constexpr std::array<std::pair<std::string_view, Button>, 4> buttons{
        {{"fire", Button::fire}, {"turn", Button::turn}, {"sacrifice", Button::sacrifice}, {"focus", Button::focus}}};
    for (const auto& [name, button] : buttons) screen_["buttons"][name]["lit"].show(controls.holds(button));
    screen_["stick"].shift(controls.stick() * screen_["stick-travel"].area().size() / 2);
}

void ReplayPanel::show_keys(const Playback& playback) {
    const InputSystem& devices = services_->devices;
    screen_["confirm-key"].fill(devices.label(Action::confirm));
    screen_["focus-key"].fill(devices.label(Action::focus));
    screen_["extra-key"].fill(devices.label(Action::extra));
    screen_["back-key"].fill(devices.label(Action::back));
    screen_["confirm-does"].show_only(state_of(playback));
    screen_["sideways-does"].show_only(playback.paused() ? "step" : "seek");
    screen_["take-over"].widget().pose.alpha = playback.world().result == Result::running ? 1 : unlit;
}

}  // namespace turncoat
