// A World as a player sees and hears it. It only ever reads the World, so watching changes no hash.
#pragma once

#include <memory>

#include "game/world.hpp"
#include "ui/screen.hpp"
#include "view/debug/debug_overlay.hpp"
#include "view/debug/practice_overlay.hpp"
#include "view/effects/colour_blind_filter.hpp"
#include "view/effects/effects.hpp"
#include "view/effects/flash_reducer.hpp"
#include "view/effects/ship_decorations.hpp"
#include "view/expedition/choice_view.hpp"
#include "view/expedition/expedition_hud.hpp"
#include "view/expedition/livery.hpp"
#include "view/feedback/sounds.hpp"
#include "view/hud/hud.hpp"
#include "view/hud/tutorial_prompt.hpp"
#include "view/stage_assets.hpp"

namespace turncoat {

class PlayView {
public:
    /// Asks for everything that the World's present segment could show, so that nothing loads in the middle of it.
    /// `gameplay` is the World's, and must outlive the view. If it came from a replay, whatever it names that is not
    /// installed is shown by something plain.
    PlayView(const Services& services, TexturePool::Scope& textures, const LoadedGameplay& gameplay, const World& world,
             HudAudience audience = HudAudience::player);

    /// Call it after each of the World's ticks. If the World has stood still, its effects go on fading.
    void observe(const World& world);
    /// The same after a rollback, when the events that are new are not those of the World's last tick.
    void observe(const World& world, std::span<const Event> events);

    /// Call it instead when the World has been moved to another time. Nothing lingers from the time that it left.
    void jump(const World& world);

    /// Once a segment is over, asks for the next one's art, so that it can be made during the outro.
    void look_ahead(const World& world);

    /// Whoever holds it keeps the art of that World's segment loaded.
    std::unique_ptr<StageAssets> assets_for(const World& world) const {
        return assets_for(world, world.stage.segments_done(), world.stage.segment());
    }

    /// Null outside an Expedition.
    ChoiceView* choices() { return expedition_ ? &expedition_->choices : nullptr; }

    /// The share of the present segment's art that has been made.
    float load_progress() const { return setting_->load_progress(); }

    void set_silent(bool silent) { silent_ = silent; }
    void set_aids(PracticeOverlay aids) { aids_ = aids; }

    /// An autopilot's run shakes no pad, and nor does anything that a spectator sees.
    void set_piloted(bool piloted) { piloted_ = piloted; }

    /// `overlay` is the scene's own screen, which goes over the HUD.
    void draw(const DrawContext& window, const World& world, const Screen* overlay = nullptr) const;

private:
    struct ExpeditionParts {
        ExpeditionParts(const Services& services, TexturePool::Scope& textures, HudAudience audience, float field_scale)
            : art(services.content, textures),
              hud(services, textures, art),
              choices(services, textures, art, audience == HudAudience::player),
              livery(textures, field_scale) {}

        ExpeditionArt art;
        ExpeditionHud hud;
        ChoiceView choices;
        Livery livery;
    };

    std::unique_ptr<StageAssets> assets_for(const World& world, int number, const StageSegment& segment) const;
    void observe_expedition(const World& world, std::span<const Event> events);
    void follow(const World& world);
    float least_text(const DrawContext& frame) const;
    void add_field(const DrawContext& frame, const World& world) const;

    const Services* services_;
    const LoadedGameplay* gameplay_;
    TexturePool::Scope pool_;  ///< Holds nothing: the settings' scopes are opened from it.
    Hud hud_;
    TutorialPrompt tutorial_prompt_;
    GameplaySounds sounds_;
    Effects effects_;
    ShipDecorations decorations_;
    DebugOverlay debug_overlay_;
    PracticeMarks aid_marks_;
    ColourBlindFilter colours_;
    FlashReducer flash_reducer_;
    std::unique_ptr<StageAssets> setting_;
    std::unique_ptr<StageAssets> next_setting_;
    std::unique_ptr<ExpeditionParts> expedition_;
    std::int64_t tick_observed_;
    HudAudience audience_;
    PracticeOverlay aids_;
    bool piloted_ = false;
    bool silent_ = false;
};

}  // namespace turncoat
