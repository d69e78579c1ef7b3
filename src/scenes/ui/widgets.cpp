#include "scenes/ui/widgets.hpp"

#include "content/tile_placement.hpp"
#include "scenes/ui/screen.hpp"

namespace turncoat {
namespace {

constexpr float line_height = 1.2f;  // In ems.

}  // namespace

Widget::Widget(const LayoutNode& source) : design_(&source) {
    name = Name(source.name);
    offset = source.offset;
    pose = source.pose;
    look = source.look;
    if (source.pulse) animate(*source.pulse);
}

void Widget::update(Screen& /*screen*/, const NoInput& /*input*/) {
    if (design_->spin != 0) pose.rotation = turn_between(0, pose.rotation + design_->spin);
}

void Picture::draw(DrawList& list, const Screen& screen) const {
    Sprite shown = sprite(list.progress());
    if (const tiled::Tile* tile = design().tile.get()) {
        const tiled::Image& frame = tiled::image_at(*tile, screen.milliseconds());
        shown.look.image = frame.look.image;
        shown.look.sheet = frame.look.sheet;
        shown.look.frame = frame.look.frame;
        shown.pose.scale = shown.pose.scale * tiled::scale_to_fit(*tile, frame, tile->image.size);
    }
    tiled::place_copies(shown, design().size, design().repeat_x, design().repeat_y, screen.view(),
                        [&](const Sprite& copy) { list.add(copy); });
}

void Tiles::draw(DrawList& list, const Screen& screen) const {
    if (!full_pose().visible) return;
    tiled::place_tiles(*design().grid, sprite(list.progress()), screen.view(), screen.milliseconds(),
                       [&](const Sprite& tile) { list.add(tile); });
}

void Text::draw(DrawList& list, const Screen& /*screen*/) const {
    Sprite line = sprite(list.progress());
    const Vec2 step = rotated({0, design().lettering.size * line_height * line.pose.scale.y}, line.pose.rotation);
    line.position -= step * (static_cast<float>(std::ranges::count(words, '\n')) * anchor_point(look.anchor).y);
    for (std::size_t start = 0; start < words.size(); line.position += step) {
        const std::size_t end = std::min(words.find('\n', start), words.size());
        list.add(line, std::string_view(words).substr(start, end - start), design().lettering);
        start = end + 1;
    }
}

}  // namespace turncoat
