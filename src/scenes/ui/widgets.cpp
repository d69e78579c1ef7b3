#include "scenes/ui/widgets.hpp"

#include "game/definitions/rules.hpp"

namespace turncoat {
namespace {

// Where the first copy goes so that a row of them covers 0.
float first_copy(float position, float size) {
    return position - std::ceil(position / size) * size;
}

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

void Picture::draw(DrawList& list, const Screen& /*screen*/) const {
    Sprite copy = sprite(list.progress());
    const Vec2 size = design().size;
    const Vec2 first{design().repeat_x ? first_copy(copy.position.x, size.x) : copy.position.x,
                     design().repeat_y ? first_copy(copy.position.y, size.y) : copy.position.y};
    const int columns = design().repeat_x ? static_cast<int>(std::ceil((field.max.x - first.x) / size.x)) : 1;
    const int rows = design().repeat_y ? static_cast<int>(std::ceil((field.max.y - first.y) / size.y)) : 1;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            copy.position = first + size * Vec2{static_cast<float>(column), static_cast<float>(row)};
            list.add(copy);
        }
    }
}

void Text::draw(DrawList& list, const Screen& /*screen*/) const {
    list.add(sprite(list.progress()), words, design().lettering);
}

}  // namespace turncoat
