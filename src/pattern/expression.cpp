#include "pattern/expression.hpp"

#include <cassert>
#include <cmath>
#include <limits>

namespace turncoat::pattern {
namespace {

// Processors disagree on the bits of 0 / 0, and stored numbers are hashed.
double canonical(double value) {
    return std::isnan(value) ? std::numeric_limits<double>::quiet_NaN() : value;
}

double draw(const Variables& variables) {
    if (variables.fixed_rand) return *variables.fixed_rand;
    assert(variables.random);
    return variables.random->unit();
}

}  // namespace

void Params::add(double value) {
    assert(count_ < values_.size());
    values_[count_++] = canonical(value);
}

void Params::hash(Hasher& hasher) const {
    hasher.add(count_);
    for (std::size_t i = 0; i < count_; ++i) hasher.add(values_[i]);
}

Expression::Expression(double constant) : nodes_{{.constant = canonical(constant)}} {}

Expression Expression::plus(double constant) const {
    Expression sum = *this;
    sum.combine_with_constant(Kind::add, constant);
    return sum;
}

Expression Expression::negated() const {
    Expression opposite = *this;
    opposite.combine_with_constant(Kind::multiply, -1);
    return opposite;
}

double Expression::apply(Kind operation, double left, double right) {
    switch (operation) {
        case Kind::add: return left + right;
        case Kind::subtract: return left - right;
        case Kind::multiply: return left * right;
        case Kind::divide: return left / right;
        default: return std::fmod(left, right);  // It never rounds, so every libm agrees.
    }
}

double Expression::evaluate(std::size_t index, const Variables& variables) const {
    // A leaf is read here, without a call of its own.
    const auto value_of = [&](std::size_t place, auto otherwise) -> double {
        const Node& node = nodes_[place];
        if (node.kind == Kind::constant) return node.constant;
        if (node.kind >= Kind::add) return otherwise(place);
        if (node.kind == Kind::rand) return draw(variables);
        if (node.kind == Kind::rank) return variables.rank;
        return variables.params ? variables.params->get(node.index) : 1;
    };
    const auto deeper = [&](std::size_t place) { return evaluate(place, variables); };
    return value_of(index, [&](std::size_t place) {
        // Two statements, because either side may draw a random number.
        const double left = value_of(nodes_[place].index, deeper);
        const double right = value_of(place - 1, deeper);
        return apply(nodes_[place].kind, left, right);
    });
}

void Expression::combine(Kind operation, std::size_t left) {
    if (nodes_[left].kind == Kind::constant && is_constant()) {
        nodes_[left].constant = canonical(apply(operation, nodes_[left].constant, nodes_.back().constant));
        nodes_.pop_back();
    } else {
        nodes_.push_back({.kind = operation, .index = left});
    }
}

void Expression::combine_with_constant(Kind operation, double right) {
    const std::size_t left = nodes_.size() - 1;
    nodes_.push_back({.constant = right});
    combine(operation, left);
}

}  // namespace turncoat::pattern
