// SVG as editors write it, drawn. Each expected colour is the one that rsvg-convert gives.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "platform/image/image_file.hpp"

namespace turncoat {
namespace {

constexpr Pixel brick = 0xffe04020;

struct Drawn {
    explicit Drawn(const std::string& body, const std::string& root = "width='64' height='64'") {
        const std::string file = "<svg " + root + ">" + body + "</svg>";
        bitmap = rasterise_image("a.svg", file, measure_image("a.svg", file), 1, 4096).bitmap;
    }

    /// Within 6 a channel, and premultiplied.
    bool has(int x, int y, Pixel expected) const {
        const Pixel found = bitmap.row(y)[x];
        const bool close = std::ranges::all_of(std::array{0U, 8U, 16U, 24U}, [&](unsigned shift) {
            return std::abs(static_cast<int>(found >> shift & 255U) - static_cast<int>(expected >> shift & 255U)) <= 6;
        });
        if (!close) MESSAGE(fmt::format("found {:08x}", found));
        return close;
    }

    Bitmap bitmap;
};

std::string whole(const std::string& attributes) {
    return "<rect width='64' height='64' " + attributes + "/>";
}

constexpr const char* black_to_white = "<stop stop-color='black'/><stop offset='100%' stop-color='white'/>";

}  // namespace

TEST_CASE("a gradient with one stop is that colour, also by way of another") {
    const Drawn drawn(
        "<linearGradient id='a'><stop style='stop-color:#e04020'/></linearGradient>"
        "<linearGradient id='b' xlink:href='#a'/>" +
        whole("fill='url(#b)'"));
    CHECK(drawn.has(2, 2, brick));
    CHECK(drawn.has(60, 40, brick));
}

TEST_CASE("a gradient may come after its use, and is placed by fractions of its shape") {
    const Drawn drawn(
        fmt::format("<rect x='32' width='32' height='64' fill='url(\"#g\")' fill-opacity='0.5'/>"
                    "<linearGradient id='g' x1='0.5'>{}</linearGradient>",
                    black_to_white));
    CHECK(drawn.has(44, 9, 0x80000000));
    CHECK(drawn.has(56, 9, 0x80444444));
}

TEST_CASE("a radial gradient is stretched with its shape") {
    const Drawn drawn(fmt::format(
        "<radialGradient id='g'>{}</radialGradient><rect width='64' height='32' fill='url(#g)'/>", black_to_white));
    CHECK(drawn.has(48, 16, 0xff828282));
    CHECK(drawn.has(32, 24, 0xff848484));
}

TEST_CASE("arcs with packed flags are round") {
    CHECK(Drawn("<path fill='#e04020' d='M8 32a24 24 0 1048 0 24 24 0 10-48 0z'/>").has(32, 50, brick));
}

TEST_CASE("a clone takes its place and its style from the <use>, and a symbol its size") {
    const Drawn drawn(
        "<defs><rect id='r' width='8' height='8'/><symbol id='s' viewBox='0 0 1 1'><rect width='9' height='9'/>"
        "</symbol></defs><use href='#r' x='20' fill='#e04020'/><use href='#s' y='32' width='16' height='16'/>");
    CHECK(drawn.has(4, 4, 0));
    CHECK(drawn.has(24, 4, brick));
    CHECK(drawn.has(14, 46, 0xff000000));
    CHECK(drawn.has(18, 46, 0));
}

TEST_CASE("a rule beats an attribute, a more specific rule beats that, and a style beats all but !important") {
    const std::string sheet =
        "<style><![CDATA[ /* } */ g > .a, #b { fill: #e04020 } rect { fill: blue } .c { fill: #e04020 !important "
        "}]]></style>";
    CHECK(Drawn(sheet + whole("fill='lime'")).has(9, 9, 0xff0000ff));
    CHECK(Drawn(sheet + whole("class='a'")).has(9, 9, 0xff0000ff));
    CHECK(Drawn(sheet + "<g>" + whole("class='z a'") + "</g>").has(9, 9, brick));
    CHECK(Drawn(sheet + whole("id='b' style='fill:lime'")).has(9, 9, 0xff00ff00));
    CHECK(Drawn(sheet + whole("class='c' style='fill:lime'")).has(9, 9, brick));
}

TEST_CASE("a colour for wide displays leaves the one before it, and currentColor is inherited") {
    CHECK(Drawn(whole("style='fill:#e04020;fill:color(display-p3 0 1 0)'")).has(9, 9, brick));
    CHECK(Drawn("<g color='#e04020'>" + whole("fill='currentColor'") + "</g>").has(9, 9, brick));
}

TEST_CASE("paint-order puts the stroke behind the fill") {
    const std::string square =
        "<rect x='16' y='16' width='32' height='32' fill='#e04020' stroke='white' stroke-width='12' ";
    CHECK(Drawn(square + "/>").has(18, 32, 0xffffffff));
    CHECK(Drawn(square + "paint-order='stroke'/>").has(18, 32, brick));
}

TEST_CASE("a translucent group, or shape, does not show through itself") {
    CHECK(Drawn("<g opacity='0.5'>" + whole("fill='blue'") + whole("fill='red'") + "</g>").has(9, 9, 0x80800000));
    CHECK(Drawn(whole("fill='blue' stroke='red' stroke-width='40' opacity='50%'")).has(9, 9, 0x80800000));
}

TEST_CASE("a clip keeps what is inside it, and a mask what is light") {
    const Drawn clipped("<clipPath id='c'><circle r='20' fill='none'/></clipPath>" + whole("fill='blue'") +
                        "<g transform='translate(32 32)' clip-path='url(#c)'>" + whole("fill='#e04020'") + "</g>");
    CHECK(clipped.has(40, 40, brick));
    CHECK(clipped.has(50, 50, 0xff0000ff));
    CHECK(Drawn("<clipPath id='c'/>" + whole("clip-path='url(#c)'")).has(9, 9, 0));

    const std::string grey = whole("fill='#808080'") + "</mask>" + whole("fill='red' mask='url(#m)'");
    CHECK(Drawn("<mask id='m'>" + grey).has(9, 9, 0x80800000));
    CHECK(Drawn("<mask id='m' style='mask-type:alpha'>" + grey).has(9, 9, 0xffff0000));
}

TEST_CASE("a view box of other proportions is centred, and not stretched") {
    const Drawn drawn("<rect width='100%' height='100%' fill='#e04020'/>",
                      "width='64' height='64' viewBox='0 0 10 20'");
    CHECK(drawn.has(14, 32, 0));
    CHECK(drawn.has(18, 62, brick));
}

}  // namespace turncoat
