#include "session/run_link.hpp"

#include <doctest/doctest.h>

#include "support/shipped.hpp"

namespace turncoat {
namespace {

RunOptions followed(std::string_view link) {
    return read_link(link, *shipped_content().gameplay.definitions);
}

}  // namespace

TEST_CASE("a link gives back the run that it was made from, however it was passed on") {
    const std::string link = link_to({.mode = "expedition",
                                      .difficulty = "hard",
                                      .ship = "heron",
                                      .seed = UINT64_MAX,
                                      .tier = 4,
                                      .start = "escort"});
    for (const std::string& passed :
         {link, "?" + link + "\n", "https://example.org/a/?fbclid=x%20y&" + link + "#top"}) {
        const RunOptions run = followed(passed);
        CHECK(std::tie(run.mode, run.difficulty, run.ship, run.seed, run.tier, run.start) ==
              std::tuple("expedition", "hard", "heron", UINT64_MAX, 4, "escort"));
    }
    CHECK(followed("mode=Endless&seed=1").mode == "endless");
}

TEST_CASE("a link that is wrong says why, and repeats nothing but a name") {
    for (const auto& [link, cause] : {std::pair{"mode=endless", "needs a 'mode' and a 'seed'"},
                                      {"mode=endless&seed=-1", "whole number"},
                                      {"mode=endless&seed=99999999999999999999", "whole number"},
                                      {"mode=endless&seed=1&seed=2", "twice"},
                                      {"mode=Call+this+number&seed=1", "its 'mode' is not a name"},
                                      {"mode=stress&seed=1", "no seeds to share"},
                                      {"mode=expedition&seed=1&tier=11", "tier"},
                                      {"mode=endless&seed=1&ship=wasp", "wasp"}}) {
        const char* const tried = link;
        const char* const expected = cause;
        CHECK_THROWS_WITH(followed(tried), doctest::Contains(expected));
    }
}

}  // namespace turncoat
