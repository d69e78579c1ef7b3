#include "platform/render/renderer.hpp"

#include <algorithm>
#include <cmath>

#include "core/angle.hpp"
#include "platform/render/quad.hpp"
#include "platform/render/render_backend.hpp"
#include "platform/text/font.hpp"

namespace turncoat {
namespace {

constexpr Colour outline_colour = Colour::rgb(0x070b14);

Area pixels_within(const Rect& rect, const Area& limit) {
    const auto whole = [](float coordinate, int most) {
        return static_cast<int>(std::lround(std::clamp(coordinate, 0.0f, static_cast<float>(most))));
    };
    return {whole(rect.min.x, limit.right), whole(rect.min.y, limit.bottom), whole(rect.max.x, limit.right),
            whole(rect.max.y, limit.bottom)};
}

/// Further out than this, a float cannot tell one pixel from the next. It also catches what is not a number.
bool within_reason(Vec2 corner) {
    constexpr float furthest = 4e6f;
    return std::abs(corner.x) < furthest && std::abs(corner.y) < furthest;
}

/// Leads from a font's own pixels to the display's.
struct TextTransform {
    Vec2 origin;
    Vec2 across;
    Vec2 down;
    bool on_grid = false;

    Quad place(const Font::GlyphBitmap& stamp, float x, Pixel tint, Blend blend) const {
        const Vec2 size = stamp.texture.size;
        const Vec2 corner = origin + across * (x + stamp.offset.x) + down * stamp.offset.y;
        return {{corner, corner + across * size.x, corner + across * size.x + down * size.y, corner + down * size.y},
                {{0, 0}, size},
                {tint, tint, tint, tint},
                blend,
                on_grid};
    }
};

TextTransform pen_for(const Sprite& sprite, Vec2 box, Vec2 stretch, const View& view) {
    const Vec2 up = heading(sprite.pose.rotation);
    TextTransform pen{.across = Vec2{-up.y, up.x} * stretch.x, .down = -up * stretch.y};
    const Vec2 anchor = anchor_point(sprite.look.anchor) * box;
    pen.origin = view.to_pixels(sprite.position) - pen.across * anchor.x - pen.down * anchor.y;
    pen.on_grid = pen.across == Vec2{1, 0} && pen.down == Vec2{0, 1};
    if (pen.on_grid) pen.origin = {std::round(pen.origin.x), std::round(pen.origin.y)};
    return pen;
}

}  // namespace

void Renderer::draw(DrawList& list, const View& view) {
    const Area clip = pixels_within(view.clip, backend_->area());
    if (clip.empty()) return;
    if (observer) observer(list, view);
    backend_->clip(clip);
    recent_ = {};
    for (const DrawList::Item& item : list.in_order()) {
        if (item.caption) {
            draw_caption(item.sprite, list.text_of(*item.caption), item.caption->style, view);
        } else {
            draw_image(item.sprite, view);
        }
    }
}

void Renderer::draw_quad(const Texture& texture, const Quad& quad, const View& view) {
    if (std::ranges::all_of(quad.corners, within_reason) && quad.bounds().overlaps(view.clip)) {
        backend_->draw(texture, quad);
    }
}

void Renderer::draw_image(const Sprite& sprite, const View& view) {
    const float density = std::max(std::abs(sprite.pose.scale.x), std::abs(sprite.pose.scale.y)) * view.scale;
    Lookup& recent = recent_[Name::Hash{}(sprite.look.image) % recent_.size()];
    if (recent.image != sprite.look.image || recent.density != density)
        recent = {sprite.look.image, density, pool_->texture(sprite.look.image, density)};
    if (const Texture* texture = recent.texture) {
        draw_quad(*texture, quad_of(sprite, texture->units, texture->picture, view), view);
    }
}

void Renderer::draw_caption(const Sprite& sprite, std::string_view text, const TextStyle& style, const View& view) {
    const Vec2 em = sprite.pose.scale * (style.size * view.scale);
    Font* face = pool_->font(style.bold, std::max(std::abs(em.x), std::abs(em.y)));
    if (!face) return;

    const Font::Line line = face->set(text, style.tracking / style.size);
    const TextTransform pen =
        pen_for(sprite, {line.width, face->em()}, {face->stretch_to(em.x), face->stretch_to(em.y)}, view);
    const Pixel ink = tint_of(sprite.look.tint.corners[0], sprite.pose.alpha);

    // Every rim goes down before any letter, or it would bite into the letter before.
    if (style.outlined) {
        // It fades faster than the letters, or its dark would show through them.
        const float opacity = static_cast<float>(alpha_of(ink)) / 255;
        const Pixel dark = tint_of(outline_colour, opacity * opacity);
        for (const auto& [glyph, x] : line.glyphs) {
            if (const auto& rim = face->outline_of(*glyph)) {
                draw_quad(rim->texture, pen.place(*rim, x, dark, Blend::alpha), view);
            }
        }
    }
    for (const auto& [glyph, x] : line.glyphs) {
        if (const auto& body = glyph->body) draw_quad(body->texture, pen.place(*body, x, ink, sprite.look.blend), view);
    }
}

}  // namespace turncoat
