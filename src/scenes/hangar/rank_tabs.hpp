// The hangar's choice of rank: a tab for each, which says how many ships make it, and the ability of the hull's ace.
#pragma once

#include <optional>

#include "content/content.hpp"
#include "game/definitions/rank.hpp"
#include "ui/screen.hpp"

namespace turncoat {

/// It stays at recruit on a screen with no "ranks", and under rules with no promotion.
class RankTabs {
public:
    /// The content and the screen must outlive it.
    RankTabs(const Content& content, Screen& screen);

    /// Follows the confirm key and clicks. Returns whether the rank has changed.
    bool update(const MenuInput& input);

    /// Null for a hull that has not been turned, which hides it all.
    void show(const HullKind* hull) const;

    Rank rank() const { return rank_; }

private:
    const Content* content_;
    std::optional<WidgetRef> layer_;
    Rank rank_ = Rank::recruit;
};

}  // namespace turncoat
