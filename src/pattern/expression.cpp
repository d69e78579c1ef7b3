#include "pattern/expression.hpp"

#include <cassert>
#include <cmath>
#include <limits>
#include <utility>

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

inline double Expression::apply(Kind operation, double left, double right) {
    switch (operation) {
        case Kind::add: return left + right;
        case Kind::subtract: return left - right;
        case Kind::multiply: return left * right;
        case Kind::divide: return left / right;
        default: return std::fmod(left, right);  // It never rounds, so every libm agrees.
    }
}

// The top of the stack stays in a register. A leaf that an operator follows is never pushed at all.
double Expression::evaluate_postfix(const Variables& variables) const {
    const auto leaf = [&](const Node& node) -> double {
        if (node.kind == Kind::constant) return node.constant;
        if (node.kind == Kind::param) return variables.params ? variables.params->get(node.index) : 1;
        return node.kind == Kind::rank ? variables.rank : draw(variables);
    };
    std::array<double, limits::expression_operands> stack;
    std::size_t depth = 0;
    double top = leaf(nodes_.front());
    for (auto node = nodes_.begin() + 1; node != nodes_.end(); ++node) {
        if (node->kind >= Kind::add) {
            top = apply(node->kind, stack[--depth], top);
        } else if (const double value = leaf(*node); node[1].kind >= Kind::add) {
            top = apply((++node)->kind, top, value);
        } else {
            stack[depth++] = std::exchange(top, value);
        }
    }
    return top;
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
