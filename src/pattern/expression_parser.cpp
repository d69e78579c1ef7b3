// Turns text into an Expression by recursive descent, with one function for each level of precedence.
#include <fmt/format.h>

#include <charconv>
#include <string>
#include <utility>

#include "core/number.hpp"
#include "pattern/expression.hpp"

namespace turncoat::pattern {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view digits = "0123456789";
constexpr std::string_view name_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

// On one line, and short enough to read.
std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string line;
    for (const char letter : text) {
        const bool space = spaces.find(letter) != std::string_view::npos;
        if (!space || (!line.empty() && line.back() != ' ')) line += space ? ' ' : letter;
    }
    if (line.ends_with(' ')) line.pop_back();
    return line.size() > longest ? line.substr(0, longest) + "..." : line;
}

}  // namespace

class Expression::Parser {
public:
    Parser(std::string_view text, Location where) : text_(text), rest_(text), where_(std::move(where)) {}

    Expression parse() {
        take_all(spaces);
        if (rest_.empty()) return Expression(0);
        result_.nodes_.clear();
        sum();
        if (accept(')')) fail("')' has no '(' before it");
        if (!rest_.empty()) expected("an operator");
        result_.find_terms();
        return result_;
    }

private:
    void sum() {
        product();
        while (const auto operation = accept_any({{'+', Kind::add}, {'-', Kind::subtract}})) {
            const std::size_t left = result_.nodes_.size() - 1;
            product();
            result_.combine(*operation, left);
        }
    }

    void product() {
        operand();
        while (const auto operation = accept_any({{'*', Kind::multiply}, {'/', Kind::divide}, {'%', Kind::modulo}})) {
            const std::size_t left = result_.nodes_.size() - 1;
            operand();
            result_.combine(*operation, left);
        }
    }

    void operand() {
        // Signs and brackets count too, which bounds the recursion here and the stack in evaluation.
        if (++operands_ > limits::expression_operands) {
            fail(fmt::format("more than {} operands", limits::expression_operands));
        }
        if (accept('+')) {
            operand();
        } else if (accept('-')) {
            operand();
            result_.combine_with_constant(Kind::multiply, -1);
        } else if (accept('(')) {
            sum();
            if (!accept(')')) expected("')'");
        } else if (accept('$')) {
            result_.nodes_.push_back(variable());
        } else {
            result_.nodes_.push_back({.constant = number()});
        }
    }

    Node variable() {
        const std::string name(take_all(name_letters));
        if (name == "rank") return {.kind = Kind::rank};
        if (name == "rand") return {.kind = Kind::rand};
        if (name.empty() || name.find_first_not_of(digits) != std::string::npos) {
            fail(fmt::format("unknown variable '${}'; expected $rank, $rand or a param such as $1", name));
        }
        std::size_t index = 0;
        const auto status = std::from_chars(name.data(), name.data() + name.size(), index).ec;
        if (status != std::errc{} || index > limits::params) fail(fmt::format("params end at ${}", limits::params));
        return {.kind = Kind::param, .index = index};
    }

    double number() {
        const std::string_view start = rest_;
        if (take_all("0123456789.").empty()) expected("a number, a variable or '('");
        if (!take_all("eE").empty()) {
            take_all("+-");
            take_all(digits);
        }
        const std::string_view spelling = start.substr(0, start.size() - rest_.size());
        const std::optional<double> value = parse_number(spelling);
        if (!value) fail(fmt::format("'{}' is not a finite number", excerpt(spelling)));
        return *value;
    }

    std::string_view take_all(std::string_view letters) {
        const std::string_view taken = rest_.substr(0, rest_.find_first_not_of(letters));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool accept(char symbol) {
        take_all(spaces);
        if (!rest_.starts_with(symbol)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    std::optional<Kind> accept_any(std::initializer_list<std::pair<char, Kind>> operators) {
        for (const auto& [symbol, kind] : operators) {
            if (accept(symbol)) return kind;
        }
        return std::nullopt;
    }

    [[noreturn]] void expected(std::string_view what) const {
        if (rest_.empty()) fail(fmt::format("expected {} at the end", what));
        fail(fmt::format("expected {} before '{}'", what, excerpt(rest_)));
    }

    [[noreturn]] void fail(std::string_view problem) const {
        throw Error(where_, fmt::format("in the expression '{}': {}", excerpt(text_), problem));
    }

    std::string_view text_;
    std::string_view rest_;
    Location where_;
    Expression result_;
    int operands_ = 0;
};

Expression Expression::parse(std::string_view text, const Location& where) {
    return Parser(text, where).parse();
}

}  // namespace turncoat::pattern
