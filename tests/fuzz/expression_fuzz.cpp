// BulletML's arithmetic.
#include <cmath>

#include "fuzz/fuzzing.hpp"
#include "pattern/expression.hpp"

namespace turncoat {

void fuzz(std::string_view input) {
    const auto expression = pattern::Expression::parse(input, {"expression"});
    pattern::Params params;
    for (const double param : {0.0, -3.5, 1e300}) params.add(param);
    const pattern::Variables variables{.params = &params, .rank = 0.5, .fixed_rand = 0.25};

    const double value = expression.evaluate(variables);
    insist(std::isnan(value) || expression.negated().evaluate(variables) == -value, "negating changes only the sign");
}

}  // namespace turncoat
