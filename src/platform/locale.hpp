// What the system knows of the player's language.
#pragma once

#include <string>
#include <vector>

namespace turncoat {

/// Such as "pt_BR" or "de", with the favourite first. There may be none.
std::vector<std::string> system_languages();

}  // namespace turncoat
