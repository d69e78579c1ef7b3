// The tables of a ship's file that fill game/definitions/traits.hpp.
#pragma once

#include "content/loader.hpp"

namespace turncoat {

Perks read_perks(Fields& fields);
Launch read_launch(const Loader& loader, Fields& fields);
Theft read_theft(Fields& fields);

// These two read keys that stand among a part's or an attack's own.
Motion read_motion(Fields& fields);
Manoeuvre read_manoeuvre(Fields& fields, const Manoeuvre& usual);

}  // namespace turncoat
