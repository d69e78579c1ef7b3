// An upgrade, a class's bonus, a twist, a tier's rule or a reply to a signal. All are written with the same keys.
#pragma once

#include "content/gameplay/loader.hpp"

namespace turncoat {

/// Leaves any key that is not a boon's. The classes must have their names by now.
Boon read_boon(Loader& loader, TableReader& fields, std::string name, Boon::Source source);

/// The place of a class in its list.
std::size_t class_named(const Loader& loader, const std::string& name, const Location& where);

}  // namespace turncoat
