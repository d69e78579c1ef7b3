// The panels beside the field, and the sounds of play.
#pragma once

#include <memory>

#include "game/world.hpp"
#include "scenes/field/banners.hpp"
#include "scenes/ui/screen.hpp"

namespace turncoat {

class Hud {
public:
    Hud(const Services& services, TexturePool::Scope& textures, const World& world);

    void observe(const World& world);
    void draw(const Frame& frame) const { screen_->draw(frame); }

    /// Where the field goes in the layout, and how many layout units each of its own covers.
    Rect field_area() const { return field_area_; }
    float field_scale() const { return field_area_.size().y / field.size().y; }

private:
    void refresh(const World& world);
    void show_keys(bool classic);
    void show_classic(const World& world);
    void show_standing(const World& world);
    void show_charge(const World& world);
    void show_fleet(const World& world);

    const Services* services_;
    std::unique_ptr<Screen> screen_;  ///< On the heap, so that the pieces in `banners_` survive a move.
    Rect field_area_;
    std::int64_t best_;
    std::unique_ptr<Banners> banners_;  ///< Classic has none.
};

}  // namespace turncoat
