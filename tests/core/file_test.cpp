#include "core/file.hpp"

#include <doctest/doctest.h>

#include "core/error.hpp"
#include "support/scratch.hpp"

using namespace turncoat;

TEST_CASE("a file with a Greek name comes back byte for byte") {
    const Scratch scratch;
    const auto path = scratch.path() / from_utf8("βαθμοί.toml");
    const std::string bytes = std::string(40000, 'x') + std::string("\0\r\n", 3);
    replace_file(path, bytes);
    CHECK(read_file(path) == bytes);
    CHECK(to_utf8(path.filename()) == "βαθμοί.toml");
}

TEST_CASE("a failed write leaves the old contents") {
    const Scratch scratch;
    const auto path = scratch.write("scores.toml", "old");
    scratch.write("scores.toml.new/in-the-way", "");
    CHECK_THROWS_AS(replace_file(path, "new"), Error);
    CHECK(read_file(path) == "old");
}

TEST_CASE("a file that cannot be read is named, with the cause") {
    const Scratch scratch;
    const auto missing = scratch.path() / "missing";
    CHECK_THROWS_WITH(read_file(missing), (to_utf8(missing) + ": cannot be read: No such file or directory").c_str());
    CHECK_THROWS_AS(read_file(scratch.path()), Error);
}
