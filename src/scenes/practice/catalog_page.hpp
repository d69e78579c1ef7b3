// The first page of Practice: a stage at a time, with its attacks and the player's record for each.
#pragma once

#include "scenes/practice/practice_catalog.hpp"
#include "ui/row_list.hpp"

namespace turncoat {

class CatalogPage {
public:
    /// It keeps the stage, the attack and the difficulty of `options` on what is in hand. All three must outlive it.
    CatalogPage(const Services& services, Screen& screen, RunOptions& options);

    /// Returns whether an exercise was chosen.
    bool update(const MenuInput& input);
    void show() const;

    /// Returns whether the same exercise is still in hand, since a boss need not appear on every difficulty.
    bool change_difficulty(bool forward);

    const PracticeEntry& in_hand() const { return exercises_[list_.index()]; }

private:
    /// Lists the stage's exercises, with the cursor on the options' attack if it is among them.
    void read_stage();
    void fill_row(const WidgetRef& row, const PracticeEntry& exercise, const Run& run) const;
    std::string blurb() const;
    Run run() const { return {*services_->content.gameplay.definitions, *options_}; }

    const Services* services_;
    Screen* screen_;
    RunOptions* options_;
    WidgetRef page_;
    RowList list_;
    std::vector<PracticeEntry> exercises_;
};

}  // namespace turncoat
