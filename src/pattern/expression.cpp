#include "pattern/expression.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

namespace turncoat::pattern {
namespace {

// Processors disagree on the bits of 0 / 0, and stored numbers are hashed.
double canonical(double value) {
    return std::isnan(value) ? std::numeric_limits<double>::quiet_NaN() : value;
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

Expression::Expression(double constant) : nodes_{{.constant = canonical(constant)}}, start_(constant) {}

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
    std::array<double, limits::expression_operands> stack;
    std::size_t depth = 0;
    double top = read(nodes_.front(), variables);
    for (auto node = nodes_.begin() + 1; node != nodes_.end(); ++node) {
        if (node->kind >= Kind::add) {
            top = apply(node->kind, stack[--depth], top);
        } else if (const double value = read(*node, variables); node[1].kind >= Kind::add) {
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
    find_terms();
}

// A leaf, a leaf times a constant either way round, or a leaf over a constant.
std::optional<Expression::Term> Expression::as_term(std::size_t root) const {
    const Node& node = nodes_[root];
    if (node.kind < Kind::add) return Term{node};
    const Node& left = nodes_[node.index];
    const Node& right = nodes_[root - 1];
    if (left.kind >= Kind::add || right.kind >= Kind::add) return std::nullopt;
    if (node.kind == Kind::multiply && right.kind == Kind::constant) return Term{left, right.constant};
    if (node.kind == Kind::multiply && left.kind == Kind::constant) return Term{right, left.constant};
    if (node.kind == Kind::divide && right.kind == Kind::constant) return Term{left, 1, right.constant};
    return std::nullopt;
}

void Expression::find_terms() {
    is_sum_ = false;
    std::vector<Term> terms;
    for (std::size_t root = nodes_.size() - 1;; root = nodes_[root].index) {
        const Kind kind = nodes_[root].kind;
        const bool sum = kind == Kind::add || kind == Kind::subtract;
        std::optional<Term> term = as_term(sum ? root - 1 : root);
        if (!term) return;
        if (kind == Kind::subtract) term->times = -term->times;
        terms.insert(terms.begin(), *term);
        if (!sum) break;
    }
    // Only the first two may change places, since each sum is rounded.
    const auto first_two = std::span(terms).first(std::min<std::size_t>(terms.size(), 2));
    const auto constant = std::ranges::find(first_two, Kind::constant, [](const Term& term) { return term.leaf.kind; });
    start_ = -0.0;  // Adding to this zero changes nothing, not even the sign of another zero.
    if (constant != first_two.end()) {
        start_ = constant->leaf.constant * constant->times;
        terms.erase(terms.begin() + (constant - first_two.begin()));
    }
    terms_ = std::move(terms);
    is_sum_ = true;
}

}  // namespace turncoat::pattern
