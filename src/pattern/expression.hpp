// BulletML's arithmetic, such as `360 / $1 + $rand * 10`, compiled once and evaluated many times.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "core/random.hpp"
#include "pattern/limits.hpp"

namespace turncoat::pattern {

/// The numbers that a reference passes on, read as $1, $2 and so on.
class Params {
public:
    /// There must be room: see limits::params.
    void add(double value);
    void clear() { count_ = 0; }
    bool empty() const { return count_ == 0; }

    /// As in libbulletml, a param that was not supplied is 1, and $0 is 0 once any has been.
    double get(std::size_t number) const {
        if (empty() || number > count_) return 1;
        return number == 0 ? 0 : values_[number - 1];
    }

    void hash(Hasher& hasher) const;

private:
    std::size_t count_ = 0;
    std::array<double, limits::params> values_{};
};

struct Variables {
    const Params* params = nullptr;
    double rank = 0;
    Random* random = nullptr;  ///< The source of $rand, unless `fixed_rand` is set.
    std::optional<double> fixed_rand{};

    double draw() const {
        if (fixed_rand) return *fixed_rand;
        assert(random != nullptr);
        return random->unit();
    }
};

class Expression {
public:
    explicit Expression(double constant = 0);

    /// Blank text is 0. Throws an Error that quotes the text and says what was expected.
    static Expression parse(std::string_view text, const Location& where);

    Expression plus(double constant) const;
    Expression negated() const;

    bool is_constant() const { return nodes_.back().kind == Kind::constant; }

    /// Draws once for each $rand, from left to right. The result need not be finite.
    double evaluate(const Variables& variables) const {
        if (!is_sum_) return evaluate_postfix(variables);
        double sum = start_;
        for (const Term& term : terms_) {
            const double product = read(term.leaf, variables) * term.times;
            if (term.over == 1) [[likely]] {
                sum += product;
            } else {
                sum += product / term.over;
            }
        }
        return sum;
    }

    void hash(Hasher& hasher) const { hasher.add(nodes_); }

private:
    class Parser;

    enum class Kind : std::uint8_t { constant, param, rank, rand, add, subtract, multiply, divide, modulo };

    struct Node {
        Kind kind = Kind::constant;
        std::size_t index = 0;  ///< A param's number, or an operator's left operand. Its right one is the node before.
        double constant = 0;

        void hash(Hasher& hasher) const { hasher.add(kind, index, constant); }
    };

    struct Term {
        Node leaf;
        double times = 1;
        double over = 1;
    };

    static double read(const Node& leaf, const Variables& variables) {
        if (leaf.kind == Kind::param) return variables.params ? variables.params->get(leaf.index) : 1;
        if (leaf.kind == Kind::constant) return leaf.constant;
        return leaf.kind == Kind::rank ? variables.rank : variables.draw();
    }

    static double apply(Kind operation, double left, double right);
    double evaluate_postfix(const Variables& variables) const;

    /// Joins the operand at `left` to the last one, and folds the two if both are constant.
    void combine(Kind operation, std::size_t left);
    void combine_with_constant(Kind operation, double right);

    std::optional<Term> as_term(std::size_t root) const;
    void find_terms();

    std::vector<Node> nodes_;  ///< A tree in postfix order, so its root is last.

    /// Most expressions are sums such as `2 + $1 / 3`. Those are also kept as a list, which gives the same bits sooner.
    std::vector<Term> terms_;
    double start_ = 0;
    bool is_sum_ = true;
};

}  // namespace turncoat::pattern
