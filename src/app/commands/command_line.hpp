// Turns the program's arguments into a command.
#pragma once

#include <string>
#include <vector>

#include "app/commands/commands.hpp"

namespace turncoat {

/// The arguments come without the program's own name. Throws a UsageError.
Command parse_command_line(std::vector<std::string> arguments);

}  // namespace turncoat
