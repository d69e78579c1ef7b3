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

void TexturePool::ScaledTexture::step(RenderBackend& backend, float pool_scale, Portion portion) {
    // A draft for another size is worth finishing only if there is nothing else to show.
    if (draft && draft->scale != pool_scale && ready()) draft.reset();
    try {
        if (!draft) begin(backend, pool_scale);
        if (draft) draw_band(portion);
    } catch (const Error&) {
        // So that a file that cannot be decoded complains once, and not in every frame.
        scale = pool_scale;
        draft.reset();
        throw;
    }
}

// Every band has the file read anew, so bands grow for as long as they take little of the budget.
void TexturePool::ScaledTexture::pace(std::chrono::nanoseconds took, std::chrono::nanoseconds budget) const {
    if (!draft) return;
    if (took < budget / 4) draft->slice = std::min(draft->slice * 2, 8 * least_slice);
    if (took > budget / 2) draft->slice = std::max(draft->slice / 2, least_slice);
}

void TexturePool::ScaledTexture::begin(RenderBackend& backend, float pool_scale) {
    const float wanted = magnification * pool_scale;
    const int longest = backend.longest_texture_side();
    if (file->kind == Kind::font) {
        const auto em = static_cast<int>(std::lround(std::clamp(wanted, 1.0f, 1024.0f)));
        font = std::make_unique<Font>(backend, file->path, file->bytes,
                                      file->fallbacks->for_weight(file->path == font_path(true)), em);
        scale = pool_scale;
    } else if (const std::optional<SheetSlicing>& slicing = file->slicing; slicing || size_in_header(file->bytes)) {
        RasterizedImage raster = slicing ? rasterise_sheet(file->path, file->bytes, *slicing, wanted, longest)
                                         : rasterise_image(file->path, file->bytes, file->units, wanted, longest);
        recolour(raster.bitmap, file->recolour);
        adopt(backend.upload(raster.bitmap), raster.picture, pool_scale);
    } else {
        const float possible = std::min(wanted, greatest_density_of(file->units, longest));
        auto bands = std::make_unique<SvgStripRasterizer>(file->path, file->bytes, file->units, possible,
                                                          worth_supersampling(backend.area()));
        Texture blank = backend.blank(bands->width(), bands->height());
        draft = std::make_unique<Draft>(Draft{std::move(bands), std::move(blank), pool_scale});
    }
}

void TexturePool::ScaledTexture::draw_band(Portion portion) {
    SvgStripRasterizer& bands = *draft->bands;
    const int top = bands.rows_done();
    const bool at_once = portion == Portion::all || needs_whole_image(file->recolour);
    Bitmap rows = bands.next(at_once ? std::numeric_limits<int>::max() : draft->slice);
    recolour(rows, file->recolour);
    draft->texture.storage->write(top, rows);
    if (bands.rows_done() == bands.height()) adopt(std::move(draft->texture), bands.picture(), draft->scale);
}

void TexturePool::ScaledTexture::adopt(Texture made, Vec2 picture, float made_at) {
    texture = std::make_unique<Texture>(std::move(made));
    texture->picture = picture;
    texture->units = file->units;
    scale = made_at;
    draft.reset();
}

}  // namespace turncoat
