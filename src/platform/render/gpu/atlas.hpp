// Keeps textures on the GPU, the small ones together on shared pages so that they can be drawn in one call.
#pragma once

#include <memory>
#include <vector>

#include "platform/render/gpu/rect_packer.hpp"
#include "platform/render/render_backend.hpp"

namespace turncoat {

class Atlas {
public:
    /// Ends with the last texture on it. After a device reset every texture ends, so every page is made anew.
    struct Page {
        Owned<SDL_Texture, SDL_DestroyTexture> texture;
        Vec2 size;
        RectPacker packer;
        bool vacated = false;  ///< Set whenever a texture gives up its room.
    };

    /// One texture's place.
    class Plot final : public Texture::Storage {
    public:
        Plot(std::shared_ptr<Page> page, const Area& area, bool shared);
        Plot(const Plot&) = delete;
        Plot& operator=(const Plot&) = delete;
        ~Plot() override;

        void write(int top, const Bitmap& rows) override;

        const std::shared_ptr<Page>& page() const { return page_; }
        /// From the texture's own texels to shares of the page.
        Vec2 on_page(Vec2 texel) const;

    private:
        std::shared_ptr<Page> page_;
        Area area_;
        // On a shared page the outermost texels are repeated once all round, or filtering would reach a neighbour.
        int border_;
    };

    explicit Atlas(SDL_Renderer& renderer) : renderer_(&renderer) {}

    /// What is large for a page of `page_side` gets a page to itself.
    std::unique_ptr<Plot> allocate(int width, int height, int page_side);

private:
    std::shared_ptr<Page> new_page(int width, int height) const;

    SDL_Renderer* renderer_;
    // Ships, bullets and glyphs are drawn all mixed up. Larger things are kept apart, so as not to crowd them off a
    // page.
    std::vector<std::weak_ptr<Page>> sprite_pages_;
    std::vector<std::weak_ptr<Page>> scenery_pages_;
};

}  // namespace turncoat
