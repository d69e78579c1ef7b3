#include "platform/render/gpu/atlas.hpp"

#include <algorithm>
#include <utility>

namespace turncoat {
namespace {

Bitmap bordered(const Bitmap& rows, int above, int below) {
    Bitmap framed(rows.width() + 2, above + rows.height() + below);
    for (int y = 0; y < framed.height(); ++y) {
        const Pixel* from = rows.row(std::clamp(y - above, 0, rows.height() - 1));
        *framed.row(y) = *from;
        *std::copy_n(from, rows.width(), framed.row(y) + 1) = from[rows.width() - 1];
    }
    return framed;
}

}  // namespace

Atlas::Plot::Plot(std::shared_ptr<Page> page, const Area& area, bool shared)
    : page_(std::move(page)), area_(area), border_(shared ? 1 : 0) {}

Atlas::Plot::~Plot() {
    if (border_ == 0) return;
    page_->packer.release(area_);
    page_->vacated = true;
}

void Atlas::Plot::write(int top, const Bitmap& rows) {
    const auto put = [this](int y, const Bitmap& pixels) {
        const SDL_Rect rect{area_.left, area_.top + y, pixels.width(), pixels.height()};
        SDL_UpdateTexture(page_->texture.get(), &rect, pixels.row(0), pixels.width() * 4);
    };
    if (border_ == 0) {
        put(top, rows);
        return;
    }
    const int above = top == 0 ? 1 : 0;
    const int below = top + rows.height() + 2 == area_.height() ? 1 : 0;
    put(top + 1 - above, bordered(rows, above, below));
}

Vec2 Atlas::Plot::on_page(Vec2 texel) const {
    const Vec2 at = texel + Vec2{static_cast<float>(area_.left + border_), static_cast<float>(area_.top + border_)};
    // SDL refuses a whole batch if rounding has put one coordinate a hair outside the page.
    return Rect{{0, 0}, {1, 1}}.clamp({at.x / page_->size.x, at.y / page_->size.y});
}

std::unique_ptr<Atlas::Plot> Atlas::allocate(int width, int height, int page_side) {
    const int page_texels = page_side * page_side;
    if (std::max(width, height) > page_side / 2 || width * height > page_texels / 32) {
        return std::make_unique<Plot>(new_page(width, height), Area{0, 0, width, height}, false);
    }
    auto& pages = width * height > page_texels / 128 ? scenery_pages_ : sprite_pages_;
    std::erase_if(pages, [](const auto& page) { return page.expired(); });
    for (const auto& watched : pages) {
        const std::shared_ptr<Page> page = watched.lock();
        if (const std::optional<Area> area = page->packer.take(width + 2, height + 2)) {
            return std::make_unique<Plot>(page, *area, true);
        }
    }
    // It is at most half a page each way, so an empty page has room.
    const std::shared_ptr<Page> page = new_page(page_side, page_side);
    pages.push_back(page);
    return std::make_unique<Plot>(page, page->packer.take(width + 2, height + 2).value_or(Area{}), true);
}

std::shared_ptr<Atlas::Page> Atlas::new_page(int width, int height) const {
    auto page = std::make_shared<Page>(
        Page{.size = {static_cast<float>(width), static_cast<float>(height)}, .packer = RectPacker(width, height)});
    page->texture.reset(
        SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width, height));
    if (!page->texture) throw Error(with_sdl_reason("cannot make a texture"));
    SDL_SetTextureScaleMode(page->texture.get(), SDL_ScaleModeLinear);
    return page;
}

}  // namespace turncoat
