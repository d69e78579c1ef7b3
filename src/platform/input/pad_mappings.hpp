// Teaches SDL the layouts of more pads, from the text of a gamecontrollerdb.txt.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace turncoat {

/// Returns a message for each line that is not a mapping. They last for as long as SDL's pads are running.
std::vector<std::string> add_pad_mappings(std::string_view text, const std::string& file);

}  // namespace turncoat
