// Gathers every mistake in some content, for `turncoat check`. Readers that are given none throw at the first.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace turncoat {

/// Trouble that only follows from a mistake which has been reported already. It counts, but is not listed.
class FollowOn : public Error {
public:
    FollowOn() : Error("follows from an earlier mistake") {}
};

struct Problem {
    /// The file that the message starts with.
    std::string_view file() const;

    std::string message;
    bool is_error = true;  ///< Or else a warning.
};

class Problems {
public:
    void add(const Error& error);
    void add(const Location& where, std::string_view problem) { add(Error(where, problem)); }
    void warn(const Location& where, std::string_view problem);

    /// Each once, by file and line.
    std::vector<Problem> sorted() const;

    /// How many errors have been added, repeats included.
    std::size_t failures() const { return failures_; }

private:
    std::vector<Problem> found_;
    std::size_t failures_ = 0;
};

/// Calls `read`, and says whether all went well. An Error goes to `problems` if there are any, and otherwise on up.
template <class Read>
bool attempt(Problems* problems, Read&& read) {
    const std::size_t before = problems ? problems->failures() : 0;
    try {
        read();
    } catch (const Error& error) {
        if (!problems) throw;
        problems->add(error);
    }
    return !problems || problems->failures() == before;
}

/// Adds the error to `problems`, or throws it if there are none.
void report(Problems* problems, const Error& error);

}  // namespace turncoat
