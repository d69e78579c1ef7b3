#include "core/fixed_vector.hpp"

#include <doctest/doctest.h>

#include <vector>

using namespace turncoat;

TEST_CASE("a fixed vector refuses what it has no room for, and keeps its order when some are erased") {
    FixedVector<int, 4> numbers;
    const auto all = [&] { return std::vector<int>(numbers.begin(), numbers.end()); };
    CHECK(numbers.empty());
    for (const int number : {1, 2, 3, 4}) CHECK(numbers.push_back(number));
    CHECK_FALSE(numbers.push_back(5));
    CHECK(all() == std::vector{1, 2, 3, 4});

    const FixedVector<int, 4> copy = numbers;
    numbers.erase_if([](int number) { return number % 2 == 1; });
    CHECK(numbers.push_back(6));
    CHECK(all() == std::vector{2, 4, 6});
    CHECK(numbers.back() == 6);
    CHECK(copy[0] == 1);

    numbers.clear();
    CHECK(numbers.size() == 0);
}
