#include "scenes/menus/table_filters.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "scenes/neighbour.hpp"
#include "session/player_files.hpp"
#include "session/records.hpp"
#include "ui/display_names.hpp"

namespace turncoat {

TableFilters::TableFilters(const ContentAndSaves& context, const RunOptions& first, bool has_rules_filter)
    : context_(&context),
      run_(*context.content.gameplay.definitions, first),
      ruleset_(context.content.gameplay.definitions->rules.score.ruleset),
      has_rules_filter_(has_rules_filter) {
    const Definitions& definitions = *context.content.gameplay.definitions;
    for (const Mode& mode : definitions.modes) {
        if (!mode.unranked || &mode == run_.mode) modes_.push_back(&mode);
    }
    for (const Difficulty& difficulty : definitions.difficulties) difficulties_.push_back(&difficulty);

    std::set<int> others;
    for (const Mode* mode : modes_) {
        if (context.player != nullptr && !mode->grid)
            others.merge(context.player->scores.rulesets(mode->name, table_of(context, run_).mod));
    }
    others.erase(ruleset_);
    rulesets_.push_back(ruleset_);
    rulesets_.insert(rulesets_.end(), others.rbegin(), others.rend());
}

void TableFilters::change(std::string_view filter, bool forward) {
    if (filter == "mode") change_mode(forward);
    if (filter == "difficulty") run_.difficulty = neighbour_among(difficulties_, run_.difficulty, forward);
    if (filter == "flagship") change_flagships(forward);
    if (filter == "players") run_.players = run_.players % seat_count + 1;
    if (filter == "rules") ruleset_ = neighbour_among(rulesets_, ruleset_, forward);
}

// Each filter goes round from its present value, so the mode is the last to change.
void TableFilters::seek_scores() {
    if (ever_flown()) return;
    const Run first = run_;
    for (std::size_t mode = 0; mode < modes_.size(); ++mode) {
        const std::size_t flagships = run_.mode->flagships.size();
        for (int players = 0; players < seat_count; ++players) {
            const std::size_t choices = run_.players > 1 ? flagships * (flagships + 1) / 2 : flagships;
            for (std::size_t choice = 0; choice < choices; ++choice) {
                for (std::size_t difficulty = 0; difficulty < difficulties_.size(); ++difficulty) {
                    if (!scores().empty()) return;
                    change("difficulty", true);
                }
                change_flagships(true);
            }
            change("players", true);
        }
        run_.mode = neighbour_among(modes_, run_.mode, true);
    }
    run_ = first;
}

void TableFilters::change_mode(bool forward) {
    const bool goes_round = run_.mode == (forward ? modes_.back() : modes_.front());
    if (goes_round && !has_rules_filter_) ruleset_ = neighbour_among(rulesets_, ruleset_, forward);
    run_.mode = neighbour_among(modes_, run_.mode, forward);
}

// Each flagship, and then for two players each pair of different ones.
void TableFilters::change_flagships(bool forward) {
    const std::vector<const HullKind*>& all = run_.mode->flagships;
    std::vector<std::pair<const HullKind*, const HullKind*>> pairs;
    pairs.reserve(all.size());
    for (const HullKind* hull : all) pairs.emplace_back(hull, hull);
    for (std::size_t i = 0; run_.players > 1 && i < all.size(); ++i) {
        for (std::size_t j = i + 1; j < all.size(); ++j) pairs.emplace_back(all[i], all[j]);
    }
    const Run now = run();
    std::tie(run_.flagship, run_.second_flagship) =
        neighbour_among(pairs, {now.flagship, now.second_flagship}, forward);
}

// The chosen flagships are kept while a mode that lacks them is passed through.
Run TableFilters::run() const {
    Run shown = run_;
    const std::vector<const HullKind*>& all = shown.mode->flagships;
    const auto place = [&](const HullKind* hull) { return std::ranges::find(all, hull); };
    if (place(shown.flagship) == all.end()) shown.flagship = all.front();
    if (place(shown.second_flagship) == all.end() || shown.players == 1) shown.second_flagship = shown.flagship;
    if (place(shown.second_flagship) < place(shown.flagship)) std::swap(shown.flagship, shown.second_flagship);
    return shown;
}

std::span<const Score> TableFilters::scores() const {
    return scores_under(ruleset_);
}

std::span<const Score> TableFilters::scores_under(int ruleset) const {
    if (context_->player == nullptr) return {};
    ScoreTableKey table = table_of(*context_, run());
    if (offers_rules()) table.ruleset = ruleset;
    return context_->player->scores.table(table);
}

bool TableFilters::ever_flown() const {
    return std::ranges::any_of(rulesets_, [this](int ruleset) { return !scores_under(ruleset).empty(); });
}

std::string TableFilters::mode_title() const {
    const Content& content = context_->content;
    const std::string_view mode = title_of(content, *run_.mode);
    if (has_rules_filter_ || !under_other_rules()) return std::string(mode);
    return fill_placeholders(content.strings["records.mode-under"], {{"mode", mode}, {"rules", rules_title()}});
}

std::string TableFilters::rules_title() const {
    const Strings& strings = context_->content.strings;
    if (!under_other_rules()) return strings["records.current-rules"];
    const std::string number = std::to_string(ruleset_);
    const std::string* title = strings.find("rulesets", number);
    return title ? *title : fill_placeholders(strings["records.other-rules"], {{"value", number}});
}

}  // namespace turncoat
