// Gathers quads that follow one another on the same atlas page, and hands each batch to SDL's renderer in one call.
#include <algorithm>
#include <array>
#include <filesystem>
#include <span>
#include <utility>
#include <vector>

#include "platform/browser.hpp"
#include "platform/render/gpu/atlas.hpp"

namespace turncoat {
namespace {

// SDL's own modes expect straight alpha.
SDL_BlendMode mode_of(bool multiplying) {
    return SDL_ComposeCustomBlendMode(multiplying ? SDL_BLENDFACTOR_DST_COLOR : SDL_BLENDFACTOR_ONE,
                                      SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ZERO,
                                      SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_ADD);
}

struct Batch {
    std::shared_ptr<Atlas::Page> page;
    bool multiplying = false;
    std::vector<SDL_Vertex> vertices;
    std::vector<int> indices;

    void add(const Atlas::Plot& plot, const Quad& quad) {
        // Two triangles would streak an uneven tint along their diagonal, so that gets four around the middle.
        static constexpr std::array halves{0, 1, 2, 0, 2, 3};
        static constexpr std::array fan{0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4};
        const bool even = quad.evenly_tinted();
        for (const int index : even ? std::span<const int>(halves) : fan) {
            indices.push_back(static_cast<int>(vertices.size()) + index);
        }

        const auto vertex = [&](Vec2 position, Vec2 source, Pixel tint) {
            const Colour colour = channels_of(tint);
            // Premultiplied colour with no alpha hides nothing, which is to add. So adding needs no batch of its own.
            const Uint8 alpha = quad.blend == Blend::add ? Uint8{0} : colour.alpha;
            vertices.push_back(
                {{position.x, position.y}, {colour.red, colour.green, colour.blue, alpha}, {source.x, source.y}});
        };
        const Vec2 from = plot.on_page(quad.source.min);
        const Vec2 to = plot.on_page(quad.source.max);
        vertex(quad.corners[0], from, quad.tint[0]);
        vertex(quad.corners[1], {to.x, from.y}, quad.tint[1]);
        vertex(quad.corners[2], to, quad.tint[2]);
        vertex(quad.corners[3], {from.x, to.y}, quad.tint[3]);
        if (even) return;
        vertex(mix(quad.corners[0], quad.corners[2], 0.5f), mix(from, to, 0.5f), tint_at(quad.tint, {0.5f, 0.5f}));
    }
};

/// Whether OpenGL is only being imitated on the processor, which the software back end does several times as fast.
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

/// Starting OpenGL only to find it emulated takes a tenth of a second and 60 MB, and Linux can tell beforehand.
bool may_have_gpu() {
#if defined(__EMSCRIPTEN__)
    return browser::has_gpu();
#elif defined(__linux__)
    constexpr std::array devices{"/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0", "/dev/galcore"};
    std::error_code ignored;
    return std::ranges::any_of(devices, [&](const char* path) { return std::filesystem::exists(path, ignored); });
#else
    return true;
#endif
}

class GpuBackend final : public RenderBackend {
public:
    explicit GpuBackend(OwnedRenderer renderer) : renderer_(std::move(renderer)), atlas_(*renderer_) {}

    Area area() const override {
        Area screen;
        SDL_GetRendererOutputSize(renderer_.get(), &screen.right, &screen.bottom);
        return rotation_.undone().turn(screen);
    }

    int longest_texture_side() const override {
        SDL_RendererInfo info{};
        SDL_GetRendererInfo(renderer_.get(), &info);
        const int side = std::min(info.max_texture_width, info.max_texture_height);
        return side > 0 ? side : 4096;
    }

    void set_rotation(DisplayRotation rotation) override { rotation_ = rotation; }
    void set_vsync(bool vsync) override { SDL_RenderSetVSync(renderer_.get(), vsync ? 1 : 0); }

    void clear(Colour colour) override {
        flush();
        draw_calls_ = 0;
        clip_ = {};
        SDL_RenderSetClipRect(renderer_.get(), nullptr);
        SDL_SetRenderDrawColor(renderer_.get(), colour.red, colour.green, colour.blue, 255);
        SDL_RenderClear(renderer_.get());
    }

    void clip(const Area& area) override {
        if (std::exchange(clip_, area) == area) return;
        flush();
        const SDL_Rect rect = rect_of(on_screen(area));
        SDL_RenderSetClipRect(renderer_.get(), &rect);
    }

    void draw(const Texture& texture, const Quad& quad) override {
        const auto& plot = static_cast<const Atlas::Plot&>(*texture.storage);
        const bool multiplying = quad.blend == Blend::multiply;
        if (batch_.page != plot.page() || batch_.multiplying != multiplying) {
            flush();
            batch_.page = plot.page();
            batch_.multiplying = multiplying;
        }
        batch_.add(plot, quad);
    }

    void finish() override { flush(); }

    void present() override {
        flush();
        SDL_RenderPresent(renderer_.get());
    }

    Bitmap read(const Area& area) override {
        flush();
        const SDL_Rect rect = rect_of(on_screen(area));
        Bitmap copy(rect.w, rect.h);
        if (SDL_RenderReadPixels(renderer_.get(), &rect, SDL_PIXELFORMAT_ARGB8888, copy.row(0), rect.w * 4) != 0) {
            throw Error(with_sdl_reason("cannot read the screen"));
        }
        return rotation_.undone().turn(copy, copy.area());
    }

    int draw_calls() const override { return draw_calls_; }

private:
    std::unique_ptr<Texture::Storage> allocate(int width, int height) override {
        // The room may be that of a texture which has ended, but is still in the batch.
        if (batch_.page != nullptr && std::exchange(batch_.page->vacated, false)) flush();
        constexpr int page_side = 4096;
        return atlas_.allocate(width, height, std::min(page_side, longest_texture_side()));
    }

    Area on_screen(const Area& part) const { return rotation_.turn(part, area()); }

    void turn_batch() {
        const Area frame = area();
        const Vec2 size{static_cast<float>(frame.width()), static_cast<float>(frame.height())};
        for (SDL_Vertex& vertex : batch_.vertices) {
            const Vec2 turned = rotation_.turn({vertex.position.x, vertex.position.y}, size);
            vertex.position = {turned.x, turned.y};
        }
    }

    void flush() {
        if (!batch_.page) return;
        if (rotation_ != DisplayRotation()) turn_batch();
        SDL_Texture* texture = batch_.page->texture.get();
        SDL_SetTextureBlendMode(texture, mode_of(batch_.multiplying));
        SDL_RenderGeometry(renderer_.get(), texture, batch_.vertices.data(), static_cast<int>(batch_.vertices.size()),
                           batch_.indices.data(), static_cast<int>(batch_.indices.size()));
        ++draw_calls_;
        batch_.page.reset();
        batch_.vertices.clear();
        batch_.indices.clear();
    }

    OwnedRenderer renderer_;
    Atlas atlas_;
    Batch batch_;
    DisplayRotation rotation_;
    Area clip_;
    int draw_calls_ = 0;
};

}  // namespace

std::unique_ptr<RenderBackend> gpu_backend(SDL_Window& window) {
    const char* hint = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    const std::string_view asked_for = hint ? hint : "";
    if (asked_for == "software" || (asked_for.empty() && !may_have_gpu())) return nullptr;

    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    OwnedRenderer renderer(SDL_CreateRenderer(&window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC));
    if (!renderer || (asked_for.empty() && emulated(*renderer))) return nullptr;
    for (const bool multiplying : {false, true}) {
        if (SDL_SetRenderDrawBlendMode(renderer.get(), mode_of(multiplying)) != 0) return nullptr;
    }
    return gpu_backend(std::move(renderer));
}

std::unique_ptr<RenderBackend> gpu_backend(OwnedRenderer renderer) {
    return std::make_unique<GpuBackend>(std::move(renderer));
}

}  // namespace turncoat
