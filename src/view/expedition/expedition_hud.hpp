// What an Expedition adds to the field: its upgrades and classes down the edges, and emblems over enemies.
#pragma once

#include "game/world.hpp"
#include "ui/services.hpp"
#include "view/expedition/expedition_art.hpp"

namespace turncoat {

class ExpeditionHud {
public:
    /// The art must outlive it.
    ExpeditionHud(const Services& services, TexturePool::Scope& textures, const ExpeditionArt& art);

    void observe(const World& world, std::span<const Event> events, bool silent);
    void add_under_ships(const DrawContext& frame) const { screen_.add_to(frame); }

    /// The marked enemy shows its classes. Any enemy that would earn a bonus shows that class, larger.
    void draw_emblems(DrawList& list, const World& world) const;

private:
    void announce_bonus(const Expedition& expedition, std::size_t ship_class);

    const Content* content_;
    const ExpeditionArt* art_;
    Screen screen_;
    std::string words_;  ///< Kept for its storage.
};

}  // namespace turncoat
