#include "core/error.hpp"

#include <doctest/doctest.h>

#include <vector>

using namespace turncoat;

TEST_CASE("an error starts with its file, and its line if it has one") {
    CHECK(std::string(Error({"wasp.toml", 3}, "too fast").what()) == "wasp.toml:3: too fast");
    CHECK(std::string(Error({"wasp.toml"}, "is empty").what()) == "wasp.toml: is empty");
}

TEST_CASE("an error is one whole line, whatever it quotes") {
    using namespace std::string_literals;
    CHECK(std::string(Error({"\0a"s}, "has\n\x1b[2J").what()) == " a: has  [2J");
}

TEST_CASE("an unknown word comes with what was probably meant, or with the choices") {
    const std::vector<std::string> hulls{"wasp", "lancer"};
    CHECK(unknown("kind", "lancre", hulls) == "unknown kind 'lancre'; did you mean 'lancer'?");
    CHECK(unknown("kind", "zeppelin", hulls) == "unknown kind 'zeppelin'; expected one of: wasp, lancer");
    CHECK(unknown("kind", "wasp", {}) == "unknown kind 'wasp'");
}
