#include "view/background.hpp"

#include "game/definitions/rules.hpp"

namespace turncoat {

Background::Background(const Layout& layout, TexturePool::Scope& textures, Audio& audio, float magnification)
    : layout_(&layout), screen_(layout, textures, audio, magnification), pulses_(screen_.root()) {
    screen_.set_view(field);
    find_movers(screen_.root(), {1, 1});
}

void Background::scroll(Moment before, Moment now, float flashes) {
    place(before);
    screen_.root().snap();
    place(now);
    screen_.update();
    pulses_.soften(flashes);
    screen_.set_tick(now.tick);
}

// A layer's parallax factor is multiplied by those of the groups around it.
void Background::find_movers(const WidgetRef& group, Vec2 parallax) {
    for (const WidgetRef& layer : group.children()) {
        const LayoutNode& design = layer.widget().design();
        const Vec2 own = parallax * design.parallax;
        const bool outermost = &group.widget().design() == &layout_->root;
        if (outermost || own != parallax || design.drift != Vec2{})
            movers_.push_back({layer, parallax - own, outermost});
        find_movers(layer, own);
    }
}

// The view starts at the bottom of the map and climbs. As in Tiled, every layer lies where it was drawn when the
// middle of the view is at the map's parallax origin.
void Background::place(Moment moment) {
    const Vec2 view{0, std::max(layout_->top, layout_->size.y - field.max.y - moment.scrolled) - moment.chased};
    const Vec2 travel = view + field.centre() - layout_->parallax_origin;
    for (const auto& [layer, lag, outermost] : movers_) {
        const LayoutNode& design = layer.widget().design();
        const Vec2 scrolled = travel * lag - (outermost ? view : Vec2{});
        layer.widget().offset = design.offset + design.drift * static_cast<float>(moment.tick) + scrolled;
    }
}

}  // namespace turncoat
