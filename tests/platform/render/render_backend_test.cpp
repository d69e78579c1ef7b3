#include "platform/render/render_backend.hpp"

#include <cstdlib>
#include <random>

#include "platform/image/svg_culler.hpp"
#include "platform/image/svg_strip_rasterizer.hpp"
#include "platform/render/gpu/rect_packer.hpp"
#include "platform/render/render_fixture.hpp"
#include "platform/render/software/dirty_tile_buffer.hpp"
#include "platform/render/software/scanline.hpp"
#include "support/environment.hpp"
#include "support/window.hpp"

namespace turncoat {
namespace {

Bitmap filled(int width, int height, Colour colour) {
    Bitmap bitmap(width, height);
    std::ranges::fill(bitmap.pixels(), premultiplied(colour));
    return bitmap;
}

Quad square_at(Vec2 centre, Vec2 texels, float rotation = 0, Blend blend = Blend::alpha) {
    return quad_of({.look = {.blend = blend}, .position = centre, .pose = {.rotation = rotation}}, {20, 20}, texels,
                   {});
}

/// The greatest difference in any channel, over `part` and the rows of `whole` that start at `top`.
int difference(const Bitmap& part, const Bitmap& whole, int top = 0) {
    int most = 0;
    for (std::ptrdiff_t i = 0; i < std::ptrdiff_t{part.width()} * part.height(); ++i) {
        for (const unsigned shift : {0U, 8U, 16U, 24U}) {
            const auto channel = [=](const Pixel* pixels) { return static_cast<int>(pixels[i] >> shift & 255U); };
            most = std::max(most, std::abs(channel(part.row(0)) - channel(whole.row(top))));
        }
    }
    return most;
}

TEST_CASE("a packer never hands out the same room twice, and gets all of it back") {
    RectPacker packer(256, 256);
    std::minstd_rand random(1);
    const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
    std::vector<Area> held;
    for (int turn = 0; turn < 1000; ++turn) {
        if (const auto area = packer.take(1 + below(40), 1 + below(40))) {
            REQUIRE(area->within({0, 0, 256, 256}) == *area);
            REQUIRE(std::ranges::all_of(held, [&](const Area& other) { return area->within(other).empty(); }));
            held.push_back(*area);
        } else {
            REQUIRE(held.size() > 30);
            const auto leaving = held.begin() + below(held.size());
            packer.release(*leaving);
            held.erase(leaving);
        }
    }
    for (const Area& area : held) packer.release(area);
    CHECK(packer.take(256, 256).has_value());
    CHECK_FALSE(packer.take(1, 1).has_value());
}

/// The GPU's back end on SDL's software renderer, which takes the same calls and needs no driver. It cannot blend them.
struct Batching {
    OwnedSurface screen{SDL_CreateRGBSurfaceWithFormat(0, 100, 100, 32, SDL_PIXELFORMAT_ARGB8888)};
    std::unique_ptr<RenderBackend> backend = gpu_backend(OwnedRenderer(SDL_CreateSoftwareRenderer(screen.get())));
    Texture ship = backend->upload(filled(20, 20, red));
    Texture glow = backend->upload(filled(20, 20, green));

    void draw(const Texture& texture, float x, Blend blend = Blend::alpha) const {
        backend->draw(texture, square_at({x, 50}, texture.size, 0, blend));
    }
    Colour at(int x) const { return Colour::rgb(*backend->read({x, 50, x + 1, 51}).row(0)); }
};

TEST_CASE_FIXTURE(Batching, "small textures go in one call, whether they add or cover, and larger ones in another") {
    const Texture sea = backend->upload(filled(400, 400, blue));
    backend->clear(black);
    draw(sea, 80);
    for (int i = 0; i < 50; ++i) {
        backend->clip(backend->area());
        draw(ship, 20);
        draw(glow, 50, Blend::add);
    }
    const Texture new_glyph = backend->upload(filled(20, 20, red));
    draw(new_glyph, 20);
    draw(ship, 20, Blend::multiply);
    CHECK(at(20) == red);
    CHECK(at(50) == green);
    CHECK(at(80) == blue);
    CHECK(backend->draw_calls() == 3);
}

TEST_CASE_FIXTURE(Batching, "a texture's room on its page is used again, but not before it has been drawn") {
    for (int i = 0; i < 300; ++i) backend->blank(250, 250);
    backend->clear(black);
    draw(ship, 20);
    ship = {};
    const Texture next = backend->upload(filled(20, 20, blue));
    const Texture large = backend->upload(filled(250, 250, white));
    draw(next, 50);
    draw(large, 80);
    CHECK(at(20) == red);
    CHECK(at(50) == blue);
    CHECK(backend->draw_calls() == 2);
}

/// Paints a square in a corner of the frame, cut down to 20 x 10, and finds it on the screen at each rotation.
void check_rotations(RenderBackend& backend, const SDL_Surface& screen) {
    Bitmap halves = filled(20, 20, red);
    for (int y = 0; y < 20; ++y) std::fill_n(halves.row(y) + 10, 10, premultiplied(green));
    const Texture texture = backend.upload(halves);
    const auto shown = [&](int x, int y) {
        const auto* row = static_cast<const Uint32*>(screen.pixels) + std::ptrdiff_t{y} * screen.pitch / 4;
        return Colour::rgb(row[x]);
    };
    struct Case {
        int degrees;
        SDL_Point corner;
        SDL_Point across;
        SDL_Point down;
    };
    const int right = screen.w - 1;
    const int bottom = screen.h - 1;
    for (const Case& turn : {Case{90, {right, 0}, {0, 1}, {-1, 0}}, Case{270, {0, bottom}, {0, -1}, {1, 0}},
                             Case{180, {right, bottom}, {-1, 0}, {0, -1}}, Case{0, {0, 0}, {1, 0}, {0, 1}}}) {
        CAPTURE(turn.degrees);
        backend.set_rotation(DisplayRotation(turn.degrees));
        CHECK(backend.area().width() == (turn.degrees % 180 == 0 ? screen.w : screen.h));
        backend.clear(blue);
        backend.clip({0, 0, 40, 10});
        backend.draw(texture, square_at({10, 10}, texture.size));
        const Bitmap upright = backend.read({0, 0, 30, 25});
        backend.present();
        int wrong = 0;
        for (int i = 0; i < 30 * 25; ++i) {
            const int x = i % 30;
            const int y = i / 30;
            // SDL's software triangles, which stand in for the GPU, may put the seam between the halves a texel out.
            if (x == 9 || x == 10) continue;
            const Colour in_square = x < 10 ? red : green;
            const Colour expected = x < 20 && y < 10 ? in_square : blue;
            const Colour on_screen = shown(turn.corner.x + x * turn.across.x + y * turn.down.x,
                                           turn.corner.y + x * turn.across.y + y * turn.down.y);
            if (on_screen != expected || Colour::rgb(upright.row(y)[x]) != expected) ++wrong;
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("the GPU's back end turns its frame clockwise on the screen, and reads it back upright") {
    const OwnedSurface screen(SDL_CreateRGBSurfaceWithFormat(0, 100, 60, 32, SDL_PIXELFORMAT_ARGB8888));
    check_rotations(*gpu_backend(OwnedRenderer(SDL_CreateSoftwareRenderer(screen.get()))), *screen);
}

#if SDL_VERSION_ATLEAST(2, 26, 0)
TEST_CASE("the GPU's back end turns vsync on and off in the renderer that it has") {
    const Subsystem video(SDL_INIT_VIDEO);
    const Owned<SDL_Window, SDL_DestroyWindow> window(SDL_CreateWindow("test", 0, 0, 8, 8, SDL_WINDOW_HIDDEN));
    SDL_Renderer* renderer = SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_SOFTWARE);
    const std::unique_ptr<RenderBackend> backend = gpu_backend(OwnedRenderer(renderer));
    for (const bool vsync : {true, false}) {
        backend->set_vsync(vsync);
        SDL_RendererInfo info{};
        SDL_GetRendererInfo(renderer, &info);
        CHECK(((info.flags & SDL_RENDERER_PRESENTVSYNC) != 0) == vsync);
    }
}
#endif

TEST_CASE("the software back end turns its frame clockwise on the screen, and reads it back upright") {
    const Variable driver("SDL_VIDEODRIVER", "dummy");
    Display display = Display::window("test", {0, 0, 650, 490});
    check_rotations(display.backend(), *SDL_GetWindowSurface(the_window()));
}

TEST_CASE_FIXTURE(Batching, "a texture on a shared page is ringed by its own edge") {
    Quad beyond = square_at({50, 50}, glow.size);
    beyond.source = beyond.source.grown(1);
    beyond.corners = {{{0, 0}, {88, 0}, {88, 88}, {0, 88}}};
    backend->clear(black);
    backend->draw(glow, beyond);
    CHECK(difference(backend->read({0, 0, 88, 88}), filled(88, 88, green)) == 0);
}

struct Stage {
    std::shared_ptr<Texels> texels = std::make_shared<Texels>(Texels{20, 20, 1, std::vector<Pixel>(424), false});
    Quad moving = square_at({20, 20}, {20, 20}, 30);
    Pixel ground = premultiplied(black);

    Stage() {
        std::minstd_rand random(1);
        for (Pixel& texel : texels->pixels) texel = premultiplied(channels_of(static_cast<Pixel>(random() * 2)));
    }

    void show(DirtyTileBuffer& buffer) const {
        buffer.clear(ground);
        // Turned and upright layers, which lie across many cells.
        for (const float rotation : {0.0f, 25.0f}) {
            const Sprite wash{.look = {.tint = {{red, green, blue, white}}},
                              .position = {70, 60},
                              .pose = {.rotation = rotation, .scale = {7, 6}}};
            buffer.add(texels, quad_of(wash, {20, 20}, {20, 20}, {}), buffer.area());
        }
        buffer.add(texels, moving, buffer.area());
    }
};

TEST_CASE_FIXTURE(Stage, "a dirty-tile buffer paints again only what has changed, and ends with the same picture") {
    DirtyTileBuffer buffer(150, 130);
    show(buffer);
    buffer.take_changes();
    show(buffer);
    CHECK(buffer.take_changes().empty());

    moving = square_at({80, 80}, {20, 20}, 30);
    show(buffer);
    CHECK(buffer.take_changes() == std::vector<Area>{{0, 0, 64, 32}, {0, 32, 64, 64}, {64, 64, 96, 96}});
    DirtyTileBuffer fresh(150, 130);
    show(fresh);
    CHECK(difference(buffer.picture(), fresh.picture()) == 0);
}

TEST_CASE_FIXTURE(Stage, "several threads paint the same picture as one") {
    DirtyTileBuffer alone(150, 130);
    DirtyTileBuffer shared(150, 130, 3);
    for (int frame = 0; frame < 40; ++frame) {
        moving = square_at({static_cast<float>(4 * frame), static_cast<float>(3 * frame)}, {20, 20}, 30);
        if (frame % 4 == 0) ground = premultiplied(frame % 8 == 0 ? red : blue);
        show(alone);
        show(shared);
        CHECK(shared.take_changes() == alone.take_changes());
        CHECK(difference(shared.picture(), alone.picture()) == 0);
    }
}

TEST_CASE_FIXTURE(Stage, "rows have the bits of one pixel at a time, whichever vector instructions make them") {
    for (int count = 1; count < 40; ++count) {
        CAPTURE(count);
        rows::TexelStep x(-2.3f, count == 39 ? 9000 : 0.73f, 19);
        rows::TexelStep y(21.1f, -0.61f, 19);
        std::vector<Pixel> sampled(48);
        rows::sample(sampled.data(), count, texels->row(0), 20, x, y);
        std::vector<Pixel> filtered = sampled;
        for (int i = 0; i < count; ++i) {
            const Pixel u = x.take();
            const Pixel v = y.take();
            const Pixel* at = texels->row(static_cast<int>(v >> 8U)) + (u >> 8U);
            filtered[i] =
                mix_pixels(mix_pixels(at[0], at[1], u & 255U), mix_pixels(at[20], at[21], u & 255U), v & 255U);
        }
        CHECK(sampled == filtered);

        for (const Blend mode : {Blend::alpha, Blend::add}) {
            const Pixel tint = count % 2 == 0 ? 0xffffffffU : 0xc0a04080U;
            Bitmap by_row = filled(48, 1, green);
            Bitmap by_block = by_row;
            rows::blend(by_row.row(0), count, sampled.data(), tint, mode);
            rows::blend_block(by_block, {0, 0, count, 1}, sampled.data(), 48, tint, mode);
            CHECK(difference(by_row, by_block) == 0);
        }
    }
}

TEST_CASE_FIXTURE(Stage, "a kept copy of a turned sprite looks as the sprite would have if it had been painted") {
    const Area all{0, 0, 60, 60};
    Bitmap painted = filled(64, 60, blue);
    Bitmap copied = painted;
    RotatedSpriteCache copies;
    for (int i = 0; i < 40; ++i) {
        const Vec2 place{2.0f + static_cast<float>(i % 8) * 8, 10.3f + static_cast<float>(i % 5) * 9};
        Quad exact = square_at(place, {20, 20}, i % 2 == 0 ? 30 : 200, i % 3 == 0 ? Blend::add : Blend::alpha);
        exact.tint.fill(premultiplied(i % 4 == 0 ? red : white));
        const Quad quad = RotatedSpriteCache::rounded(exact).value_or(Quad{});
        for (std::size_t corner = 0; corner < 4; ++corner)
            REQUIRE(within(quad.corners[corner], exact.corners[corner], 0.71f));

        const Area reach = reach_of(quad, all);
        Rasterizer().paint(painted, reach, reach, *texels, quad);
        copies.paint(copied, reach, *texels, quad);
        REQUIRE(difference(copied, painted) <= 3);
        copied = painted;
    }
}

TEST_CASE_FIXTURE(Stage, "a dirty-tile buffer notices every kind of change") {
    DirtyTileBuffer buffer(150, 130);
    show(buffer);
    buffer.take_changes();
    SUBCASE("texture") {
        ++texels->identity;
    }
    SUBCASE("ground") {
        ground = premultiplied(red);
    }
    SUBCASE("tint") {
        moving.tint[3] = 0;
    }
    SUBCASE("blend") {
        moving.blend = Blend::add;
    }
    SUBCASE("frame") {
        moving.source.max.x = 10;
    }
    SUBCASE("less than a pixel") {
        // Too large to be rounded.
        moving = quad_of({.position = {60, 60}, .pose = {.rotation = 30}}, {80, 80}, {20, 20}, {});
        show(buffer);
        buffer.take_changes();
        moving.corners[0].x += 0.01f;
    }
    SUBCASE("half a pixel, for a sprite that is rounded") {
        for (Vec2& corner : moving.corners) corner.x += 0.5f;
    }
    show(buffer);
    CHECK_FALSE(buffer.take_changes().empty());
}

TEST_CASE("an SVG that is drawn in bands is the same picture, with no seams") {
    const std::string file =
        "<svg width='90' height='71' viewBox='-20 -30 180 142'><defs><linearGradient id='g' x1='0' y1='-30' x2='0' "
        "y2='112' gradientUnits='userSpaceOnUse'><stop offset='0' stop-color='#000000'/><stop offset='1' "
        "stop-color='#80ffff'/></linearGradient></defs><path d='M-21,-31H161V113H-21Z' fill='url(#g)'/>"
        "<circle cx='70' cy='40' r='50' fill='none' stroke='#ff0000' stroke-width='9' opacity='0.2'/></svg>";
    for (const bool supersample : {false, true}) {
        const Bitmap whole = SvgStripRasterizer("a.svg", file, {90, 71}, 1.37f, supersample).next(1 << 30);
        SvgStripRasterizer bands("a.svg", file, {90, 71}, 1.37f, supersample);
        int steps = 0;
        for (; bands.rows_done() < bands.height(); ++steps) {
            const int top = bands.rows_done();
            const Bitmap band = bands.next(2000);
            CHECK(band.opaque());
            CHECK(difference(band, whole, top) <= 12);
        }
        CHECK(steps > 5);
    }
}

/// What is left of the first path's data for the band between heights 100 and 110.
std::string sifted(const std::string& data, const std::string& attributes = "") {
    pugi::xml_document document;
    REQUIRE(document.load_string(("<svg><path d='" + data + "' " + attributes + "/></svg>").c_str()));
    SvgCuller sieve(document.child("svg"));
    sieve.keep(-50, -40);
    sieve.keep(100, 110);
    return document.child("svg").child("path").attribute("d").value();
}

TEST_CASE("a band loses the figures that lie outside it, and none that might show") {
    CHECK(sifted("M0 0l9-.5.5 9zM0,90L5,105H9ZM0 200v9h9z") == "M0,90L5,105H9Z");
    CHECK(sifted("M0 80a3,3 0 1 1 6,0M0 0Q1 2 3 4C1 2 3 4 5 6", "fill='red'").empty());
    for (const char* data : {"M0 0l9 60 9 60", "M0 0h9zm0 105h9", "M0 0Q5 300 9 0", "M0 0c0 300 9 300 9 0", "M0 0V105",
                             "M0 60a30 30 0 1 0 1 0", "M0 60a1 1 0 0 0 100 0", "M0 60a1 90 0 0 0 2 0", "M0 0l0 1e2",
                             "M0 0s1 1 2 2", "M0 0l", "M0 0z1", "M0 105h9L0 0"}) {
        CHECK(sifted(data) == data);
    }
    for (const char* attributes :
         {"stroke-width='30'", "transform='scale(2)'", "fill='url(#g)'", "style='stroke-width:30'"}) {
        CHECK(sifted("M0 50h9", attributes) == "M0 50h9");
    }
}

TEST_CASE("an SVG with a clip or a translucent group is drawn whole") {
    for (const char* file : {"<svg width='90' height='90'><g opacity='0.5'><rect width='9' height='9'/><g/></g></svg>",
                             "<svg width='90' height='90'><clipPath id='c'/><g clip-path='url(#c)'/></svg>"}) {
        CHECK(SvgStripRasterizer("a.svg", file, {90, 90}, 1, false).next(100).height() == 90);
    }
}

}  // namespace
}  // namespace turncoat
