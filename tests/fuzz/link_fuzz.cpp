// A link to a run. One that is followed can be shared again, and is then the same run.
#include "content/gameplay/gameplay.hpp"
#include "fuzz/fuzzing.hpp"
#include "fuzz/small_game.hpp"
#include "session/run_link.hpp"

namespace turncoat {

void fuzz(std::string_view input) {
    static const auto definitions = load_gameplay(small_game()).definitions;
    const RunOptions options = read_link(input, *definitions);
    const RunOptions shared = read_link(link_to(options), *definitions);
    insist(shared.mode == options.mode && shared.seed == options.seed && shared.tier == options.tier &&
               shared.difficulty == options.difficulty && shared.ship == options.ship && shared.start == options.start,
           "sharing keeps the run");
}

}  // namespace turncoat
