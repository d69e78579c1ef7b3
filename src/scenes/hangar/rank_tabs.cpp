#include "scenes/hangar/rank_tabs.hpp"

#include "game/draw/fleet_cues.hpp"
#include "game/rules/promotion.hpp"
#include "ui/display_names.hpp"

namespace turncoat {

RankTabs::RankTabs(const Content& content, Screen& screen) : content_(&content), layer_(screen.find("ranks")) {
    show(nullptr);
}

bool RankTabs::update(const MenuInput& input) {
    if (!layer_ || !layer_->widget().pose.visible) return false;
    const Rank before = rank_;
    if (input.confirm) rank_ = rank_ == Rank::ace ? Rank::recruit : rank_above(rank_);
    for (const Rank rank : all_ranks) {
        if ((*layer_)["tabs"][word_for(rank)].clicked(input.pointer)) rank_ = rank;
    }
    return rank_ != before;
}

void RankTabs::show(const HullKind* hull) const {
    if (!layer_) return;
    const Rules& rules = content_->gameplay.definitions->rules;
    layer_->show(hull != nullptr && rules.promotion);
    if (hull == nullptr || !rules.promotion) return;

    for (const Rank rank : all_ranks) {
        const WidgetRef tab = (*layer_)["tabs"][word_for(rank)];
        tab.show(rank >= hull->least_rank);
        tab["made-of"].show(hull->least_rank == Rank::recruit);
        tab["lit"].show(rank == std::max(rank_, hull->least_rank));
        tab["title"].fill(title_of(*content_, rank));
        tab["made-of"].fill({{"set", std::to_string(set_size(*rules.promotion, *hull))},
                             {"recruits", std::to_string(recruits_in(*rules.promotion, *hull, rank))}});
        const std::optional<SpriteDef> sign = rank_sign(rules.cues, rank);
        tab["sign"].show(sign.has_value());
        if (sign) tab["sign"].widget().look = *sign;
    }
    const std::string_view ability = note_on(*content_, "aces", hull->name);
    (*layer_)["ability"].show(!ability.empty());
    (*layer_)["ability"].fill(ability);
}

}  // namespace turncoat
