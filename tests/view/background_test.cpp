// A stage's map, scrolled and drawn.
#include "view/background.hpp"

#include <algorithm>

#include "game/definitions/rules.hpp"
#include "platform/audio/audio.hpp"
#include "platform/render/renderer.hpp"
#include "support/pictures.hpp"
#include "support/printers.hpp"

namespace turncoat {
namespace {

/// A white tile in a red surround, and then a red one.
std::string sheet() {
    std::vector<std::uint32_t> pixels(std::size_t{35} * 18, 0xff0000);
    for (std::ptrdiff_t row = 1; row <= 16; ++row) std::fill_n(pixels.begin() + row * 35 + 1, 16, 0xffffff);
    return bmp(35, pixels);
}

/// A layer of 30 x 400 white tiles, turned in every way.
std::string floor_layer() {
    std::string cells = "1";
    for (std::uint32_t i = 1; i < 30 * 400; ++i) cells += "," + std::to_string((i % 7) << 29U | 1U);
    return "<layer width='30' height='400'><data encoding='csv'>" + cells + "</data></layer>";
}

Vfs stage_files(const std::string& layers) {
    const std::string map = R"(<map width="30" height="400" tilewidth="16" tileheight="16" parallaxoriginx="240"
        parallaxoriginy="320"><tileset firstgid="1" tilewidth="16" tileheight="16" margin="1" spacing="1">
        <image source="sheet.bmp"/><tile id="0"><animation><frame tileid="0" duration="500"/>
        <frame tileid="1" duration="500"/></animation></tile></tileset>)";
    return Vfs(TURNCOAT_TEST_ASSETS).with({"stage", {{"sheet.bmp", sheet()}, {"m.tmx", map + layers + "</map>"}}});
}

struct Backdrop {
    explicit Backdrop(const std::string& layers) : files(stage_files(layers)) {}

    std::span<const DrawList::Item> at(float scrolled, std::int64_t tick = 0, float chased = 0) {
        scenery.scroll({scrolled, tick, chased}, {scrolled, tick, chased});
        list.reset();
        scenery.draw(list);
        return list.in_order();
    }

    bool all_is(Colour colour, float scale) {
        pool.set_scale(scale);
        pool.finish();
        display.clear({0, 0, 0});
        Renderer(display, pool).draw(list, {{}, scale, {{}, display.size()}});
        for (int i = 0; i < 100 * 100; ++i) {
            if (display.pixel(i % 100, i / 100) != colour) return false;
        }
        return true;
    }

    Vfs files;
    Layout layout = layout_for_viewing(tiled::read_map(files, "m.tmx"), files);
    Display display = Display::offscreen(100, 100);
    TexturePool pool{display, [this](std::string_view path) { return files.read(path); }};
    TexturePool::Scope textures = pool.open_scope();
    Audio audio{[this](std::string_view path) { return files.read(path); }, false};
    Background scenery{layout, textures, audio};
    DrawList list;
};

}  // namespace

TEST_CASE("only the tiles in the field are drawn") {
    CHECK(Backdrop(floor_layer()).at(1000.5f).size() == 30 * 41);
}

TEST_CASE("tiles show neither a seam nor their neighbours in the sheet, at any scale or scroll") {
    Backdrop stage(floor_layer());
    for (const float scale : {0.3f, 0.75f, 1.0f, 1.125f, 1.6875f, 3.1f}) {
        for (const float scrolled : {0.0f, 0.5f, 33.487f, 4321.1f}) {
            CAPTURE(scale);
            CAPTURE(scrolled);
            stage.at(scrolled);
            CHECK(stage.all_is({255, 255, 255}, scale));
        }
    }
}

TEST_CASE("animated tiles follow the stage's clock, in layers and as objects") {
    Backdrop stage(floor_layer() + "<objectgroup><object gid='1' x='10' y='5800'/></objectgroup>");
    stage.at(0, 30);
    CHECK(stage.all_is({255, 0, 0}, 1));
    stage.at(0, 60);
    CHECK(stage.all_is({255, 255, 255}, 1));
}

TEST_CASE("a layer's parallax is multiplied by its group's, and is nothing at the parallax origin") {
    Backdrop stage(
        "<group parallaxy='0.5'><imagelayer parallaxy='0.5'><image source='sheet.bmp'/></imagelayer></group>");
    const float whole_way = stage.layout.size.y - field.max.y;
    CHECK(stage.at(whole_way - 400)[0].sprite.position == Vec2{0, -100});
    CHECK(stage.at(whole_way)[0].sprite.position == Vec2{0, 0});

    stage.layout.parallax_origin = {};
    CHECK(stage.at(whole_way)[0].sprite.position == Vec2{0, 240});
}

TEST_CASE("scrolling stops at the top of the map, and a chase runs on past it") {
    Backdrop stage("<imagelayer><image source='sheet.bmp'/></imagelayer>");
    CHECK(stage.at(10'000)[0].sprite.position == Vec2{0, 0});
    CHECK(stage.at(10'000, 0, 300)[0].sprite.position == Vec2{0, 300});
}

TEST_CASE("text is drawn a line at a time, and keeps to its alignment") {
    Backdrop stage(
        "<objectgroup><object y='5800' height='100'><text pixelsize='10' "
        "valign='bottom'>a\nb</text></object></objectgroup>");
    const auto lines = stage.at(0);
    REQUIRE(lines.size() == 2);
    CHECK(lines[0].sprite.position.y == 128);
    CHECK(lines[1].sprite.position.y == 140);
}

}  // namespace turncoat
