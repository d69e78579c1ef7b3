#include "session/run_config.hpp"

#include "profile/daily.hpp"

namespace turncoat {

RunOptions Sortie::options_in(const Definitions& definitions) const {
    RunOptions seeded = options;
    if (!fixed_seed && Run(definitions, options).mode->daily_seed) seeded.seed = daily_seed();
    return seeded;
}

Recording Sortie::start(const Gameplay& gameplay) const {
    return origin ? origin->afresh() : Recording(gameplay, options_in(*gameplay.definitions), pilot);
}

Sortie Sortie::again() const {
    Sortie next = *this;
    next.first_attempt = false;
    if (!fixed_seed) ++next.options.seed;
    return next;
}

}  // namespace turncoat
