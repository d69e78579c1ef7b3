// Which score table the Records screen shows, and the others that each of its filters leads to.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/stage/run.hpp"
#include "profile/score.hpp"
#include "session/content_and_saves.hpp"

namespace turncoat {

class TableFilters {
public:
    /// The context must outlive it. With no filter for the rules, the one for the mode goes through those too.
    TableFilters(const ContentAndSaves& context, const RunOptions& first, bool has_rules_filter);

    void change(std::string_view filter, bool forward);
    /// If this table has never had a score, goes to one that has some now. With none, it stays.
    void seek_scores();

    /// A run that would enter the table, if it were played under the table's rules.
    Run run() const;
    std::span<const Score> scores() const;

    /// Whether the player has scores under other rules than the installed, and the mode is one that rules affect.
    bool offers_rules() const { return rulesets_.size() > 1 && !run_.mode->grid; }
    /// Whether the same table has a score under any rules.
    bool ever_flown() const;

    std::string mode_title() const;
    std::string rules_title() const;

private:
    bool under_other_rules() const { return offers_rules() && ruleset_ != rulesets_.front(); }
    void change_mode(bool forward);
    void change_flagships(bool forward);
    std::span<const Score> scores_under(int ruleset) const;

    const ContentAndSaves* context_;
    Run run_;
    std::vector<const Mode*> modes_;
    std::vector<const Difficulty*> difficulties_;
    std::vector<int> rulesets_;  ///< The installed, and then the others from the latest back.
    int ruleset_;
    bool has_rules_filter_;
};

}  // namespace turncoat
