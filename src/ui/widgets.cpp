#include "ui/widgets.hpp"

#include "content/tiled/tile_placement.hpp"
#include "ui/screen.hpp"
#include "ui/text_layout.hpp"

namespace turncoat {

Widget::Widget(const LayoutNode& source) : design_(&source) {
    name = Name(source.name);
    offset = source.offset;
    pose = source.pose;
    look = source.look;
    fittings = source.fittings;
    if (source.pulse) animate(*source.pulse);
}

void Widget::update(Screen& /*screen*/, const NoInput& /*input*/) {
    if (design_->spin != 0) pose.rotation = turn_between(0, pose.rotation + design_->spin);
}

void Picture::paint(DrawList& list, Sprite shown, const Screen& screen, const Rect& view) const {
    if (design().covers) {
        const Vec2 size = view.size();
        shown.look.anchor = Anchor::centre;
        shown.position = view.centre();
        shown.pose.scale = design().pose.scale * Vec2{size.x / design().size.x, size.y / design().size.y};
    }
    if (const tiled::Tile* tile = design().tile.get()) {
        const tiled::Image& frame = tiled::image_at(*tile, screen.milliseconds());
        shown.look.image = frame.look.image;
        shown.look.sheet = frame.look.sheet;
        shown.look.frame = frame.look.frame;
        shown.pose.scale = shown.pose.scale * tiled::scale_to_fit(*tile, frame, tile->image.size);
    }
    tiled::place_copies(shown, design().size, design().repeat_x, design().repeat_y, view,
                        [&](const Sprite& copy) { list.add(copy); });
}

void Tiles::paint(DrawList& list, Sprite shown, const Screen& screen, const Rect& view) const {
    tiled::place_tiles(*design().grid, shown, view, screen.milliseconds(), [&](const Sprite& tile) { list.add(tile); });
}

void Text::paint(DrawList& list, Sprite shown, const Screen& /*screen*/, const Rect& /*view*/) const {
    shown.pose.scale = shown.pose.scale * fit;
    const Vec2 step = rotated({0, design().style.size * line_height * shown.pose.scale.y}, shown.pose.rotation);
    shown.position -= step * (static_cast<float>(std::ranges::count(words, '\n')) * anchor_point(look.anchor).y);
    for (std::size_t start = 0; start < words.size(); shown.position += step) {
        const std::size_t end = std::min(words.find('\n', start), words.size());
        list.add(shown, std::string_view(words).substr(start, end - start), design().style, fit);
        start = end + 1;
    }
}

}  // namespace turncoat
