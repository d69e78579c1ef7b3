#include "platform/render/scaled_texture.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/image_header.hpp"
#include "platform/image/image_file.hpp"
#include "platform/image/recolour.hpp"

namespace turncoat {
namespace {

/// From 1080p up, pixels are fine enough without it.
bool worth_supersampling(const Area& screen) {
    return std::min(screen.width(), screen.height()) < 1080;
}

}  // namespace

void TexturePool::Rendition::step(Canvas& canvas, float pool_scale, Portion portion) {
    // A draft for another size is worth finishing only if there is nothing else to show.
    if (draft && draft->scale != pool_scale && ready()) draft.reset();
    try {
        if (!draft) begin(canvas, pool_scale);
        if (draft) draw_band(portion);
    } catch (const Error&) {
        // So that a file that cannot be decoded complains once, and not in every frame.
        scale = pool_scale;
        draft.reset();
        throw;
    }
}

// Every band has the file read anew, so bands grow for as long as they take little of the budget.
void TexturePool::Rendition::pace(std::chrono::nanoseconds took, std::chrono::nanoseconds budget) const {
    if (!draft) return;
    if (took < budget / 4) draft->slice = std::min(draft->slice * 2, 8 * least_slice);
    if (took > budget / 2) draft->slice = std::max(draft->slice / 2, least_slice);
}

void TexturePool::Rendition::begin(Canvas& canvas, float pool_scale) {
    const float wanted = magnification * pool_scale;
    const int longest = canvas.longest_texture_side();
    if (file->kind == Kind::font) {
        const auto em = static_cast<int>(std::lround(std::clamp(wanted, 1.0f, 1024.0f)));
        typeface = std::make_unique<Typeface>(canvas, file->path, file->bytes, file->fallback_bytes, em);
        scale = pool_scale;
    } else if (const std::optional<Cutting>& cutting = file->cutting; cutting || size_in_header(file->bytes)) {
        Raster raster = cutting ? rasterise_cutting(file->path, file->bytes, *cutting, wanted, longest)
                                : rasterise_image(file->path, file->bytes, file->units, wanted, longest);
        repaint(raster.bitmap, file->repaint);
        adopt(canvas.upload(raster.bitmap), raster.picture, pool_scale);
    } else {
        const float possible = std::min(wanted, greatest_density_of(file->units, longest));
        auto bands = std::make_unique<SvgBands>(file->path, file->bytes, file->units, possible,
                                                worth_supersampling(canvas.area()));
        Texture blank = canvas.blank(bands->width(), bands->height());
        draft = std::make_unique<Draft>(Draft{std::move(bands), std::move(blank), pool_scale});
    }
}

void TexturePool::Rendition::draw_band(Portion portion) {
    SvgBands& bands = *draft->bands;
    const int top = bands.rows_done();
    const bool at_once = portion == Portion::all || needs_whole_image(file->repaint);
    Bitmap rows = bands.next(at_once ? std::numeric_limits<int>::max() : draft->slice);
    repaint(rows, file->repaint);
    draft->texture.storage->write(top, rows);
    if (bands.rows_done() == bands.height()) adopt(std::move(draft->texture), bands.picture(), draft->scale);
}

void TexturePool::Rendition::adopt(Texture made, Vec2 picture, float made_at) {
    texture = std::make_unique<Texture>(std::move(made));
    texture->picture = picture;
    texture->units = file->units;
    scale = made_at;
    draft.reset();
}

}  // namespace turncoat
