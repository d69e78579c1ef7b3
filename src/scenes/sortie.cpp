#include "scenes/sortie.hpp"

#include "profile/daily.hpp"

namespace turncoat {

Sortie Sortie::again() const {
    Sortie next = *this;
    next.first_attempt = false;
    if (!fixed_seed) next.options.seed = options.mode == daily_mode ? daily_seed() : options.seed + 1;
    return next;
}

}  // namespace turncoat
