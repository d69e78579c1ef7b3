#include "pattern/expression.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <string>

#include "support/printers.hpp"

using namespace turncoat;
using namespace turncoat::pattern;

namespace {

Expression parse(std::string_view text) {
    return Expression::parse(text, {"fan.xml", 7});
}

double value_of(std::string_view text, const Variables& variables = {}) {
    return parse(text).evaluate(variables);
}

}  // namespace

TEST_CASE("operators have their usual precedence and go from left to right") {
    CHECK(value_of("2 + 3 * 4") == 14);
    CHECK(value_of("(2 + 3) * 4") == 20);
    CHECK(value_of("20 - 5 - 3") == 12);
    CHECK(value_of("24 / 4 / 2") == 3);
    CHECK(value_of("1 + 17 % 5 * 2") == 5);
    CHECK(value_of("-7.5 % 2") == -1.5);
}

TEST_CASE("a sign can go before any operand") {
    CHECK(value_of("6 * -2") == -12);
    CHECK(value_of("4 - -(1 + 1)") == 6);
    CHECK(value_of("+5") == 5);
    CHECK(value_of("-$rank + 1", {.rank = 0.25}) == 0.75);
}

TEST_CASE("numbers are decimal however they are spelt, and blank text is zero") {
    CHECK(value_of(".25 + 3.") == 3.25);
    CHECK(value_of("012") == 12);
    CHECK(value_of("2e2-25E-2") == 199.75);
    CHECK(value_of("") == 0);
    CHECK(value_of(" \n\t") == 0);
}

TEST_CASE("division by zero is infinite rather than an error") {
    CHECK(std::isinf(value_of("3 / 0")));
    CHECK(value_of("1 / (3 / 0)") == 0);
}

TEST_CASE("a param that was not supplied is one, and $0 is zero once any is") {
    Params params;
    CHECK(value_of("$0 + $1", {.params = &params}) == 2);
    for (int i = 1; i <= 12; ++i) params.add(i * 10);
    CHECK(value_of("$2 - $1", {.params = &params}) == 10);
    CHECK(value_of("$12", {.params = &params}) == 120);
    CHECK(value_of("$13", {.params = &params}) == 1);
    CHECK(value_of("$0", {.params = &params}) == 0);
}

TEST_CASE("each $rand draws afresh from left to right, even where it cannot matter") {
    Random random(3);
    Random twin(3);
    const double first = twin.unit();
    const double second = twin.unit();
    twin.unit();

    CHECK(value_of("$rand - 2 * $rand + 0 * $rand", {.random = &random}) == first - 2 * second);
    CHECK(random.next() == twin.next());
}

TEST_CASE("constants are folded, but never by regrouping, which would round differently") {
    CHECK(parse("-(360 / 8) + 2 * 3").is_constant());
    CHECK_FALSE(parse("1 + $rank").is_constant());
    CHECK(value_of("$rank + 1e16 - 1e16", {.rank = 0.5}) == 0);
    CHECK(value_of("(1 + 2) * ($rank + 4 / 2) - 2 * 2", {.rank = 1}) == 5);
}

TEST_CASE("every NaN hashes alike, since processors disagree on its sign") {
    const auto hash_of = [](double value) {
        Params params;
        params.add(value);
        Hasher hasher;
        hasher.add(params, Expression(value));
        return hasher.value();
    };
    CHECK(hash_of(std::nan("")) == hash_of(-std::nan("")));
}

TEST_CASE("a malformed expression is quoted, with what was expected") {
    CHECK_THROWS_WITH_AS(parse("\n 4\n 5 "), "fan.xml:7: in the expression '4 5': expected an operator before '5'",
                         Error);
    CHECK_THROWS_WITH(parse("(4"), doctest::Contains("expected ')' at the end"));
    CHECK_THROWS_WITH(parse("4)"), doctest::Contains("')' has no '('"));
    CHECK_THROWS_WITH(parse("4 *"), doctest::Contains("expected a number, a variable or '(' at the end"));
    CHECK_THROWS_WITH(parse("1.2.3"), doctest::Contains("'1.2.3' is not a finite number"));
    CHECK_THROWS_WITH(parse("1e999"), doctest::Contains("'1e999' is not a finite number"));
    CHECK_THROWS_WITH(parse("$random"), doctest::Contains("unknown variable '$random'; expected $rank, $rand"));
    CHECK_THROWS_WITH(parse("$17"), doctest::Contains("params end at $16"));
    CHECK_THROWS_WITH(parse("$99999999999999999999999"), doctest::Contains("params end at $16"));
}

TEST_CASE("an endless expression is refused before it can overflow the stack") {
    CHECK_THROWS_WITH(parse(std::string(100'000, '(')), doctest::Contains("more than 256 operands"));
    CHECK_THROWS_WITH(parse(std::string(100'000, '-')), doctest::Contains("more than 256 operands"));
}

TEST_CASE("a sum of terms has the bits that its tree gives") {
    const std::array terms{"0.1", "0", "$1", "$2", "$rank", "$rand", "$1 * 0.3", "0.7 * $rand", "$1 / 3", "3 / $1"};
    Random random(5);
    Params params;
    params.add(0.37);
    params.add(-0.0);
    for (int trial = 0; trial < 1000; ++trial) {
        std::string text = terms[random.below(10)];
        for (int i = 0; i < trial % 5; ++i)
            text.append(random.below(2) == 0 ? "+" : "-").append(terms[random.below(10)]);
        const auto bits = [&](const std::string& spelling) {
            Random draws(6);
            return std::bit_cast<std::uint64_t>(value_of(spelling, {&params, 0.61, &draws}));
        };
        // A param that was not supplied is 1, and a product of two variables is no term.
        if (bits(text) != bits("(" + text + ") * $9")) FAIL_CHECK(text);
    }
}
