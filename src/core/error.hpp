// The one exception for trouble that comes from outside the program. A broken invariant is an assert instead.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace turncoat {

struct Location {
    std::string file;
    int line = 0;  ///< From 1, or 0 for the file as a whole.
};

/// `what()` is the whole message for the user: `file:line: what is wrong`.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message);
    Error(const Location& where, std::string_view problem);
};

/// Whether `word` could be a slip of the fingers for `meant`.
bool resembles(std::string_view word, std::string_view meant);

/// "unknown WHAT 'WORD'", followed by the likely meaning if one is close, or else by the choices if they are few.
std::string unknown(std::string_view what, std::string_view word, std::span<const std::string> choices);

}  // namespace turncoat
