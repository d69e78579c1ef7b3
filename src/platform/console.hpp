// Where a program's words come from and go to. Only Windows needs any help with that.
#pragma once

#include <string>
#include <vector>

namespace turncoat {

/// In UTF-8, and without the program's own name.
std::vector<std::string> arguments_of(int argc, char** argv);

/// The Windows program has no console, so that a double click opens none. This borrows that of whoever started it.
/// Returns false if there is none, and nothing else will read standard error either.
bool connect_to_console();

/// For what would otherwise go unread.
void show_error_box(const std::string& message);

}  // namespace turncoat
