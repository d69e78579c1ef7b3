// Gathers every mistake in some content, for `turncoat check`. Readers that are given none throw at the first.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace turncoat {

/// Trouble that only follows from a mistake which has been reported already. It counts, but is not listed.
class CascadedError : public Error {
public:
    CascadedError() : Error("follows from an earlier mistake") {}
};

struct Diagnostic {
    /// The file that the message starts with.
    std::string_view file() const;

    std::string message;
    bool is_error = true;  ///< Or else a warning.
};

class Diagnostics {
public:
    void add(const Error& error);
    void add(const Location& where, std::string_view problem) { add(Error(where, problem)); }
    void warn(const Location& where, std::string_view problem);

    /// Each once: the errors and then the warnings, by file and line.
    std::vector<Diagnostic> sorted() const;

    /// How many errors have been added, repeats included.
    std::size_t failures() const { return failures_; }

private:
    std::vector<Diagnostic> found_;
    std::size_t failures_ = 0;
};

/// Calls `read`, and says whether all went well. An Error goes to `diagnostics` if there are any, and otherwise on up.
template <class Read>
bool try_collect(Diagnostics* diagnostics, Read&& read) {
    const std::size_t before = diagnostics ? diagnostics->failures() : 0;
    try {
        read();
    } catch (const Error& error) {
        if (!diagnostics) throw;
        diagnostics->add(error);
    }
    return !diagnostics || diagnostics->failures() == before;
}

/// Adds the error to `diagnostics`, or throws it if there are none.
void report(Diagnostics* diagnostics, const Error& error);

}  // namespace turncoat
