#include "session/run_config.hpp"

#include "profile/daily.hpp"

namespace turncoat {

RunOptions RunConfig::options_in(const Definitions& definitions) const {
    RunOptions seeded = options;
    if (!fixed_seed && Run(definitions, options).mode->daily_seed) seeded.seed = daily_seed();
    return seeded;
}

Recording RunConfig::start(const LoadedGameplay& gameplay) const {
    if (origin && origin->resumed()) return *origin;
    return origin ? origin->clone_for_retry() : Recording(gameplay, options_in(*gameplay.definitions), pilot);
}

RunConfig RunConfig::again() const {
    RunConfig next = *this;
    next.first_attempt = false;
    if (origin && origin->resumed()) next.origin = nullptr;
    if (!fixed_seed) ++next.options.seed;
    return next;
}

}  // namespace turncoat
