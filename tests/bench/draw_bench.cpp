// Rotated bullets with no GPU: the game's renderer, from the draw list on, against SDL's own.
#include <vector>

#include "bench/cases.hpp"
#include "core/random.hpp"
#include "platform/render/renderer.hpp"
#include "platform/sdl.hpp"

namespace turncoat {
namespace {

constexpr int screen_width = 1280;
constexpr int screen_height = 720;
constexpr int bullet_side = 16;

/// Every bullet has an angle of its own and moves in every frame, so no part of the screen stays as it was.
class Shower {
public:
    Shower() {
        Random random;
        for (auto& [place, angle] : bullets_) {
            angle = random.between(0, 360);
            place.x = random.between(10, screen_width - 20);
            place.y = random.between(10, screen_height - 20);
        }
    }

    void frame(auto draw) {
        drift_ = drift_ < 8 ? drift_ + 0.37f : 0;
        for (const auto& [place, angle] : bullets_) draw(place + Vec2{drift_, drift_}, angle);
    }

private:
    std::vector<std::pair<Vec2, float>> bullets_{5000};
    float drift_ = 0;
};

void rotated_by_sdl(benchmark::State& state) {
    const OwnedSurface screen(
        SDL_CreateRGBSurfaceWithFormat(0, screen_width, screen_height, 32, SDL_PIXELFORMAT_RGB888));
    const OwnedRenderer renderer(SDL_CreateSoftwareRenderer(screen.get()));
    const Owned<SDL_Texture, SDL_DestroyTexture> texture(SDL_CreateTexture(
        renderer.get(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, bullet_side, bullet_side));
    const std::vector<Uint32> pixels(std::size_t{bullet_side} * bullet_side, 0x80ff40c0);
    SDL_UpdateTexture(texture.get(), nullptr, pixels.data(), bullet_side * 4);
    SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);

    Shower shower;
    while (state.KeepRunning()) {
        SDL_RenderClear(renderer.get());
        shower.frame([&](Vec2 place, float angle) {
            const SDL_FRect box{place.x - 8, place.y - 8, bullet_side, bullet_side};
            SDL_RenderCopyExF(renderer.get(), texture.get(), nullptr, &box, static_cast<double>(angle), nullptr,
                              SDL_FLIP_NONE);
        });
        SDL_RenderFlush(renderer.get());
    }
}
BENCHMARK(rotated_by_sdl)->Unit(benchmark::kMillisecond);

void rotated_by_turncoat(benchmark::State& state) {
    Display display = Display::offscreen(screen_width, screen_height);
    TexturePool pool(display, [](std::string_view /*path*/) {
        return std::string(R"(<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16">)"
                           R"(<rect width="16" height="16" fill="#ff40c0" opacity="0.5"/></svg>)");
    });
    TexturePool::Scope scope = pool.open_scope();
    const SpriteDef look{.image = scope.load("bullet.svg")};
    pool.finish();
    Renderer renderer(display, pool);
    DrawList list;

    Shower shower;
    while (state.KeepRunning()) {
        display.clear({});
        list.reset();
        shower.frame([&](Vec2 place, float angle) { list.add({look, place, {.rotation = angle}}); });
        renderer.draw(list, {{0, 0}, 1, {{0, 0}, display.size()}});
        display.present();
    }
}
BENCHMARK(rotated_by_turncoat)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace turncoat
