// What version 1.0 saved in tests/kept/player. No value here is a default, so one that is lost shows.
#pragma once

#include "profile/options.hpp"
#include "profile/progress.hpp"
#include "profile/score.hpp"

namespace turncoat {

inline Options kept_options() {
    return {.rewind = true,
            .language = "de",
            .fullscreen = true,
            .vsync = false,
            .rotation = 270,
            .volume = 90,
            .music_volume = 40,
            .effects_volume = 70,
            .dead_zone = 15,
            .rumble = 30,
            .auto_fire = true,
            .toggle_fire = true,
            .toggle_focus = true,
            .game_speed = 80,
            .palette = "deutan",
            .dimming = 20,
            .shake = 50,
            .flashes = 10,
            .particles = 60,
            .controls = {{"solo.keys.fire", {"Q", "Space"}},
                         {"solo.keys.restart", {}},
                         {"player2.buttons.turn", {"LB", "Y"}}},
            .window_x = -1200,
            .window_y = 48,
            .window_width = 1000,
            .window_height = 700,
            .flagship = "heron",
            .difficulty = "hard",
            .name = "Ωmega \"7\""};
}

inline ScoreTables kept_scores() {
    return {{{"campaign", "hard", "heron"},
             {{5'000'000'000, 6, true, 118, 79'200, "2026-12-28", false, "", "Ωmega \"7\""},
              {41'300, 2, false, 9, 15'010, "2026-12-29", true}}},
            {{"endless", "easy", "swift", "", 2}, {{730'900, 8, false, 54, 61'000, "2026-12-27", false, "", "PAIR"}}},
            {{"patrol", "normal", "kestrel", "armada"},
             {{63620, 2, true, 3, 1843, "2026-12-29", false, "records/patrol.replay", "ACE"}}}};
}

inline ProgressByMod kept_progress() {
    return {{"",
             {.tutorial_offered = true,
              .tutorial_done = true,
              .checkpoint = Checkpoint{3, "hard", "heron", 2},
              .stages = {"harbour", "flats", "gorge"},
              .turned = {{"wasp", 41}, {"bulwark", 2}},
              .attacks = {{{"warning-shots", "hard"}, {7, 3, 1104}}, {{"broadside", "easy"}, {1, 0, 0}}}}},
            {"armada", {.stages = {"shallows", "reef"}, .turned = {{"urchin", 1}}}}};
}

}  // namespace turncoat
