// What version 2.0 saved in tests/kept/player-2, and exported as player-2.zip: all that 1.0 could not store.
#pragma once

#include "profile/options.hpp"
#include "profile/progress.hpp"
#include "profile/score.hpp"

namespace turncoat::kept_2 {

inline Options options() {
    return {.radio = false,
            .language = "ja",
            .screens = "thumb",
            .controls = {{"solo.keys.fire", {"Q"}}},
            .name = "裏切り者",
            .mods = {"armada.zip", "refit.zip"},
            .mod_titles = {"refit.zip/Refit"}};
}

inline ScoreTables scores() {
    std::vector<Score> full;
    full.reserve(20);
    for (int place = 0; place < 20; ++place)
        full.push_back({9000 - place, 3, false, place, 600, "2027-01-01", place >= 10, "", "裏切り者"});
    return {{{"campaign", "hard", "heron", "", 2, 2, "swift"}, full},
            {{"expedition", "normal", "osprey", "id:armada / title:Refit", 1, 2},
             {{1'382'153, 15, true, 97, 49'064, "2027-01-02", false, "records/long-way.replay", "ACE"}}}};
}

inline ProgressByMod progress() {
    return {{"",
             {.tutorial_offered = true,
              .checkpoint = Checkpoint{4, "hard", "heron", 2, "swift", 3},
              .turned = {{"wasp", 500}},
              .feats = {"first-act"},
              .upgrades = {"grapeshot"},
              .signals = {"derelict"},
              .expeditions = {{"2027-01-02 08:00:00",
                               "18446744073709551615",
                               3,
                               "easy",
                               "shrike",
                               true,
                               15,
                               5'000'000'000,
                               {"wasp:ace", "lancer"},
                               {"grapeshot"}}}}},
            {"id:armada / title:Refit", {.stages = {"reef"}}}};
}

// The suspended Expedition, and the run of Endless that was cut short.
inline constexpr std::int64_t suspended_ticks = 6000;
inline constexpr std::int64_t journal_ticks = 1200;

}  // namespace turncoat::kept_2
