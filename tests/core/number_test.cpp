#include "core/number.hpp"

#include <doctest/doctest.h>

#include <locale>

using namespace turncoat;

TEST_CASE("a number is the whole text, and is finite") {
    CHECK(parse_number(" -12.5 ") == -12.5);
    CHECK(parse_number(".5") == 0.5);
    CHECK(parse_number("1e3") == 1000);
    for (const char* text : {"", "1,5", "1 2", "12px", "nan", "inf", "1e999", "0x10"}) CHECK_FALSE(parse_number(text));
}

TEST_CASE("numbers read the same under a decimal-comma locale") {
    struct Comma : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
    };
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Comma));
    CHECK(parse_number("1.5") == 1.5);
    std::locale::global(before);
}
