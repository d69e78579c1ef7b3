// What the loader makes of each mode.
#include "content/mod_bench.hpp"

namespace turncoat {
namespace {

struct ModeBench : ModBench {
    const Mode& mode_with(const std::string& keys, const std::string& name = "mine") {
        toml("modes.toml",
             "[" + name + "]\nstages = ['harbour']\nflagships = ['kestrel']\nstart = [240, 500]\n" + keys);
        loaded = gameplay();
        return *find_named(loaded.definitions->modes, name);
    }

    LoadedGameplay loaded;
};

TEST_CASE_FIXTURE(ModeBench, "a slow mode keeps its fleet and its pause, which only a grid of unarmed pieces loses") {
    const Mode& slow = mode_with("pace = 2");
    CHECK((slow.shows_fleet && slow.can_pause && slow.has_difficulty && slow.tracks_progress && !slow.grid));
    const Mode& board = *find_named(loaded.definitions->modes, "classic");
    CHECK((!board.shows_fleet && !board.can_pause && !board.has_difficulty && !board.tracks_progress && board.grid));
}

TEST_CASE_FIXTURE(ModeBench, "a mode's name gives only defaults, which any mode can set for itself") {
    CHECK(mode_with("", "daily").daily_seed);
    CHECK_FALSE(mode_with("daily_seed = false", "daily").daily_seed);
    const Mode& own = mode_with("daily_seed = true\npractice_aids = true\ninvulnerable = true");
    CHECK((own.daily_seed && own.practice_aids && own.invulnerable && !own.teaches && !own.auto_fire));
}

}  // namespace
}  // namespace turncoat
