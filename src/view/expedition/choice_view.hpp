// Shows the Choice that an Expedition has open, as its chart or as cards, and lets a player pick from it.
#pragma once

#include <optional>

#include "ui/buttons.hpp"
#include "ui/services.hpp"
#include "view/expedition/cards.hpp"
#include "view/expedition/chart_view.hpp"

namespace turncoat {

class ChoiceView {
public:
    /// The art must outlive it. A spectator is not told which keys to press.
    ChoiceView(const Services& services, TexturePool::Scope& textures, const ExpeditionArt& art, bool for_player);

    /// Call it once a tick, whether or not the World has moved.
    void observe(const World& world);

    MenuInput with_buttons(const MenuInput& input) { return screen_.with_buttons(input); }

    /// Moves the cursor. Returns the option that was chosen, if one was. The World must have a Choice open.
    std::optional<std::size_t> respond(const MenuInput& input, const World& world);

    void add_to(const DrawContext& frame) const { screen_.add_to(frame); }

private:
    void show_page(const World& world);
    Card card_for(const Option& option, const World& world) const;

    const Services* services_;
    const ExpeditionArt* art_;
    bool for_player_;
    Screen screen_;
    ChartView chart_;
    RowList list_;
    std::vector<Prompt> prompts_;
    std::optional<std::int64_t> asked_at_;  ///< The tick at which the Choice on show was asked.
};

}  // namespace turncoat
