// A straight way to each of the player's screens, even those that lie at the end of a run.
#pragma once

#include <functional>
#include <vector>

#include "app/idle_partner.hpp"
#include "replay/recording.hpp"
#include "replay/verify.hpp"
#include "scenes/replays/open_replay.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/scenes.hpp"
#include "support/shipped.hpp"

namespace turncoat {

using ScreenRoute = std::function<std::unique_ptr<Scene>()>;

inline std::vector<ScreenRoute> screen_routes() {
    static const Recording lost = [] {
        Recording recording(shipped_content().gameplay, {.difficulty = "insane", .stage = 6});
        while (recording.world().result == Result::running) recording.play({});
        return recording;
    }();
    static const VerifiedReplay replay = Verifier(lost.replay(), "lost").finish();
    static const World setting_out(shipped_content().gameplay.definitions, {.mode = "expedition"});
    static const RunConfig config{lost.header().options};
    return {[] { return title_scene({}); },
            [] { return results_scene(config, lost, {.place = 0}); },
            [] { return name_scene("replay", [](const std::string& name) { return name.size() > 2; }); },
            [] { return story_scene(shipped_content(), lost.world(), StoryPage::ending); },
            [] { return tutorial_complete_scene(config); },
            [] { return replay_viewer_scene(replay, "lost"); },
            [] { return verifying_scene({replay.replay, "lost"}, {[](const VerifiedReplay&, SceneStack&) {}, {}}); },
            [] { return end_run_scene([](SceneStack&) {}); },
            [] { return demo_scene(1); },
            [] { return tutorial_scene({}); },
            [] { return play_scene(config); },
            [] { return ship_select_scene({.players = 2}); },
            [] { return practice_scene({}); },
            [] { return records_scene({}); },
            [] { return expedition_scene({.mode = "expedition"}); },
            [] { return play_scene({{.mode = "expedition"}}); },
            [] { return fleet_scene(setting_out); },
            [] { return online_scene(); },
            [] { return lobby_scene(meeting_with_an_idle_partner(false)); },
            [] { return lobby_scene(meeting_with_an_idle_partner(true)); },
            logbook_scene,
            hangar_scene,
            replays_scene,
            mods_scene,
            [] {
                return modes_scene({&shipped_content().gameplay.definitions->modes.front()},
                                   [](const Mode&, SceneStack&) {});
            },
            music_room_scene,
            options_scene,
            player_files_scene,
            [] { return file_scene({}); },
            controls_scene};
}

/// Opens a scene again whenever it is left, and in the end gives way to the title.
class ReopeningScene final : public Scene {
public:
    ReopeningScene(ScreenRoute route, int times) : detour_(std::move(route)), times_(times) {}

    void init(const Services& /*services*/, TexturePool::Scope& /*textures*/) override {}
    void update(const TickInput& /*input*/, SceneStack& stack) override {
        if (times_-- > 0) {
            stack.push(detour_());
        } else {
            stack.reset(title_scene({}));
        }
    }
    void draw(const DrawContext& /*frame*/) const override {}

private:
    ScreenRoute detour_;
    int times_;
};

}  // namespace turncoat
