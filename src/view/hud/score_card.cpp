#include "view/hud/score_card.hpp"

#include "game/rules/score.hpp"

namespace turncoat {

std::vector<CountUp::Line> breakdown_lines(const WidgetRef& card, const ScoreBreakdown& breakdown) {
    using enum ScoreSource;
    return {{card["combat"], breakdown[kills] + breakdown[grazes] + breakdown[medals]},
            {card["recruiting"], breakdown[turnings] + breakdown[promotions] + breakdown[survivors]},
            {card["cash"], breakdown[cash]},
            {card["bosses"], breakdown[attacks] + breakdown[speed]}};
}

bool show_grade(const WidgetRef& stamp, const Strings& strings, const ScoreBreakdown& breakdown,
                const ScoreRules& rules) {
    const std::optional<int> grade = grade_of(breakdown, rules);
    stamp.show(grade.has_value());
    if (!grade) return false;
    const auto letter = [&](int number) { return strings.at("grades", std::to_string(number)); };
    stamp["letter"].fill(letter(*grade));

    const bool best = std::cmp_equal(*grade, rules.grades.size());
    stamp["next"].show(!best);
    if (best) return true;
    stamp["next"].fill(fill_placeholders(
        strings["breakdown.next-grade"],
        {{"grade", letter(*grade + 1)}, {"score", strings.number(score_for_grade(breakdown, rules, *grade + 1))}}));
    return true;
}

}  // namespace turncoat
