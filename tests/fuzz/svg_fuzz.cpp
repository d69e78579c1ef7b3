// An SVG, simplified for drawing.
#include "content/diagnostics.hpp"
#include "content/validate/media.hpp"
#include "fuzz/fuzzing.hpp"

namespace turncoat {

void fuzz(std::string_view input) {
    Diagnostics diagnostics;
    check_svg(input, "subject.svg", diagnostics);
    if (diagnostics.failures() > 0) throw Error(diagnostics.sorted().front().message);
}

}  // namespace turncoat
