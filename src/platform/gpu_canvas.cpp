// Hands quads to SDL's renderer, which gathers neighbours with the same texture into one batch.
#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "platform/canvas.hpp"

namespace turncoat {
namespace {

using OwnedRenderer = Owned<SDL_Renderer, SDL_DestroyRenderer>;

// SDL's own modes expect straight alpha.
SDL_BlendMode mode_of(Blend blend) {
    const SDL_BlendFactor source = blend == Blend::multiply ? SDL_BLENDFACTOR_DST_COLOR : SDL_BLENDFACTOR_ONE;
    const SDL_BlendFactor target = blend == Blend::add ? SDL_BLENDFACTOR_ONE : SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    return SDL_ComposeCustomBlendMode(source, target, SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_ONE,
                                      SDL_BLENDOPERATION_ADD);
}

SDL_Rect rect_of(const Area& area) {
    return {area.left, area.top, area.width(), area.height()};
}

SDL_Vertex vertex(Vec2 position, Vec2 source, Pixel tint) {
    const Colour colour = channels_of(tint);
    // SDL refuses the whole quad if rounding has put a coordinate a hair outside the texture.
    const Vec2 inside = Rect{{0, 0}, {1, 1}}.clamp(source);
    return {{position.x, position.y}, {colour.red, colour.green, colour.blue, colour.alpha}, {inside.x, inside.y}};
}

/// Whether OpenGL is only being imitated on the processor, which the software canvas does several times as fast.
bool emulated(SDL_Renderer& renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer, &info);
    if (!std::string_view(info.name).starts_with("opengl")) return false;

    constexpr unsigned gl_renderer = 0x1F01;
#ifdef _WIN32
    using GetString = const char*(__stdcall*)(unsigned);
#else
    using GetString = const char* (*)(unsigned);
#endif
    const auto get_string = reinterpret_cast<GetString>(SDL_GL_GetProcAddress("glGetString"));
    const char* name = get_string ? get_string(gl_renderer) : nullptr;
    constexpr std::array imitations{"llvmpipe", "softpipe", "SwiftShader", "Software Rasterizer", "GDI Generic"};
    return name != nullptr &&
           std::ranges::any_of(imitations, [name](const char* word) { return SDL_strstr(name, word); });
}

class GpuCanvas final : public Canvas {
public:
    explicit GpuCanvas(OwnedRenderer renderer) : renderer_(std::move(renderer)) {}

    Area area() const override {
        Area all;
        SDL_GetRendererOutputSize(renderer_.get(), &all.right, &all.bottom);
        return all;
    }

    int longest_texture_side() const override {
        SDL_RendererInfo info{};
        SDL_GetRendererInfo(renderer_.get(), &info);
        const int side = std::min(info.max_texture_width, info.max_texture_height);
        return side > 0 ? side : 4096;
    }

    Texture upload(Bitmap bitmap) override {
        Texture texture{.size = bitmap.size()};
        texture.on_gpu.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                               bitmap.width(), bitmap.height()));
        if (!texture.on_gpu) throw Error(with_sdl_reason("cannot make a texture"));
        SDL_UpdateTexture(texture.on_gpu.get(), nullptr, bitmap.row(0), bitmap.width() * 4);
        SDL_SetTextureScaleMode(texture.on_gpu.get(), SDL_ScaleModeLinear);
        return texture;
    }

    void clear(Colour colour) override {
        SDL_RenderSetClipRect(renderer_.get(), nullptr);
        SDL_SetRenderDrawColor(renderer_.get(), colour.red, colour.green, colour.blue, 255);
        SDL_RenderClear(renderer_.get());
    }

    void clip(const Area& area) override {
        const SDL_Rect rect = rect_of(area);
        SDL_RenderSetClipRect(renderer_.get(), &rect);
    }

    void draw(const Texture& texture, const Quad& quad) override {
        const Vec2 per_texel{1 / texture.size.x, 1 / texture.size.y};
        const Vec2 from = quad.source.min * per_texel;
        const Vec2 to = quad.source.max * per_texel;
        const auto& [top_left, top_right, bottom_right, bottom_left] = quad.tint;
        const Pixel mean =
            mix_pixels(mix_pixels(top_left, top_right, 128), mix_pixels(bottom_left, bottom_right, 128), 128);
        const std::array vertices{
            vertex(quad.corners[0], from, top_left),
            vertex(quad.corners[1], {to.x, from.y}, top_right),
            vertex(quad.corners[2], to, bottom_right),
            vertex(quad.corners[3], {from.x, to.y}, bottom_left),
            vertex(mix(quad.corners[0], quad.corners[2], 0.5f), mix(from, to, 0.5f), mean),
        };

        // Two triangles would streak an uneven tint along their diagonal, so that gets four around the middle.
        static constexpr std::array halves{0, 1, 2, 0, 2, 3};
        static constexpr std::array fan{0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4};
        const bool even = std::ranges::count(quad.tint, top_left) == 4;
        const std::span<const int> triangles = even ? std::span<const int>(halves) : fan;
        SDL_SetTextureBlendMode(texture.on_gpu.get(), mode_of(quad.blend));
        SDL_RenderGeometry(renderer_.get(), texture.on_gpu.get(), vertices.data(), 5, triangles.data(),
                           static_cast<int>(triangles.size()));
    }

    void present() override { SDL_RenderPresent(renderer_.get()); }

    Bitmap read(const Area& area) override {
        Bitmap copy(area.width(), area.height());
        const SDL_Rect rect = rect_of(area);
        if (SDL_RenderReadPixels(renderer_.get(), &rect, SDL_PIXELFORMAT_ARGB8888, copy.row(0), rect.w * 4) != 0) {
            throw Error(with_sdl_reason("cannot read the screen"));
        }
        return copy;
    }

private:
    OwnedRenderer renderer_;
};

}  // namespace

std::unique_ptr<Canvas> gpu_canvas(SDL_Window& window) {
    const char* hint = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    const std::string_view asked_for = hint ? hint : "";
    if (asked_for == "software") return nullptr;

    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    OwnedRenderer renderer(SDL_CreateRenderer(&window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC));
    if (!renderer || (asked_for.empty() && emulated(*renderer))) return nullptr;
    for (const Blend blend : {Blend::alpha, Blend::add, Blend::multiply}) {
        if (SDL_SetRenderDrawBlendMode(renderer.get(), mode_of(blend)) != 0) return nullptr;
    }
    return std::make_unique<GpuCanvas>(std::move(renderer));
}

}  // namespace turncoat
