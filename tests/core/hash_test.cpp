#include "core/hash.hpp"

#include <doctest/doctest.h>

#include <array>
#include <string>
#include <vector>

#include "core/name.hpp"
#include "core/random.hpp"

using namespace turncoat;

namespace {

std::uint64_t hash_of(const auto&... values) {
    Hasher hasher;
    hasher.add(values...);
    return hasher.value();
}

}  // namespace

TEST_CASE("a hash depends on every value, and on their order and grouping") {
    CHECK(hash_of(1, 2.0f) == hash_of(1, 2.0f));
    CHECK(hash_of(1, 2) != hash_of(2, 1));
    CHECK(hash_of(0) != hash_of(0, 0));
    CHECK(hash_of(1.0f) != hash_of(std::nextafter(1.0f, 2.0f)));
    CHECK(hash_of(std::vector{1, 2}, std::vector{3}) != hash_of(std::vector{1}, std::vector{2, 3}));
    CHECK(hash_of(std::optional<int>()) != hash_of(std::optional(0)));
}

TEST_CASE("random numbers are SplitMix64's published sequence") {
    Random random(0);
    CHECK(random.next() == 0xe220a8397b1dcdafU);
    CHECK(random.next() == 0x6e789e6aa1b965f4U);
}

TEST_CASE("random choices are spread evenly over their range") {
    Random random(7);
    std::array<int, 5> counts{};
    for (int i = 0; i < 5000; ++i) ++counts.at(random.below(5));
    for (const int count : counts) CHECK(std::abs(count - 1000) < 100);
}

TEST_CASE("names are equal when their texts are, and an empty one is no name") {
    CHECK(Name("turret") == Name(std::string("turret")));
    CHECK(Name("turret") != Name("Turret"));
    CHECK_FALSE(static_cast<bool>(Name("")));
}
