#include "content/parse/sprite_style.hpp"

namespace turncoat {
namespace {

constexpr std::array<std::pair<std::string_view, Blend>, 3> blend_words{
    {{"alpha", Blend::alpha}, {"add", Blend::add}, {"multiply", Blend::multiply}}};

}  // namespace

void read_style(TableReader& fields, SpriteDef& look) {
    look.anchor = fields.choice<Anchor>("anchor", anchor_words, look.anchor);
    look.blend = fields.choice<Blend>("blend", blend_words, look.blend);
    look.sheet.columns = static_cast<std::uint8_t>(fields.integer("columns", {1, 255}, look.sheet.columns));
    look.sheet.rows = static_cast<std::uint8_t>(fields.integer("rows", {1, 255}, look.sheet.rows));
    const double last_frame = fields.sound() ? look.sheet.frames() - 1.0 : 255.0 * 255;
    look.frame = static_cast<std::uint16_t>(fields.integer("frame", {0, last_frame}, look.frame));
    fields.maybe("tint", [&look](const ConfigValue& tint) { look.tint = Tint::all(tint.as_colour()); });
}

}  // namespace turncoat
