// How an SVG is read. What it then looks like is in platform/image/svg_test.cpp.
#include "svg/simplifier.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <array>

#include "svg/css_colour.hpp"
#include "svg/geometry.hpp"
#include "svg/path_data.hpp"

namespace turncoat::svg {
namespace {

std::string rgba(std::string_view text) {
    const std::optional<Colour> colour = parse_colour(text);
    return colour ? fmt::format("{:02x}{:02x}{:02x}{:02x}", colour->red, colour->green, colour->blue, colour->alpha)
                  : "";
}

std::string bounds(std::string_view path) {
    const Box box = bounds_of_path(path).value_or(Box{});
    return fmt::format("{} {} {} {}", std::lround(box.x), std::lround(box.y), std::lround(box.width),
                       std::lround(box.height));
}

Vec2 size(const std::string& attributes) {
    pugi::xml_document document;
    REQUIRE(document.load_string(("<svg " + attributes + "/>").c_str()));
    return size_of(document.first_child());
}

std::string findings(const std::string& body) {
    pugi::xml_document document;
    REQUIRE(document.load_string(("<svg width='8' height='8'>" + body + "</svg>").c_str()));
    std::string all;
    for (const auto& [element, problem] : simplify(document.first_child()).findings) all += problem;
    return all;
}

}  // namespace

TEST_CASE("a colour is read in each of the ways that CSS writes one") {
    for (const char* text : {"#f63", "#FF6633", "#ff6633ff", "rgb(255,102,51)", "rgb(100% 40% 20%)",
                             "hsl(15deg, 100%, 60%)", " #ff6633 icc-color(Fogra, 0, 0.6, 0.8, 0)"}) {
        CHECK(rgba(text) == "ff6633ff");
    }
    CHECK(rgba("Tomato") == "ff6347ff");
    CHECK(rgba("aliceblue") == "f0f8ffff");
    CHECK(rgba("yellowgreen") == "9acd32ff");
    CHECK(rgba("rgba(0, 0, 255, .2)") == "0000ff33");
    CHECK(rgba("rgb(0 0 255 / 20%)") == "0000ff33");
    CHECK(rgba("#00f3") == "0000ff33");
    for (const char* text : {"", "#ff663", "#gggggg", "tomat", "rgb(1,2)", "color(display-p3 1 0 0)"})
        CHECK(rgba(text).empty());
}

TEST_CASE("the flags of an arc are parted from what follows them, and nothing else changes") {
    CHECK(with_spaced_arcs("M1 1a4 4 0 108 0 4 4 0 01.5.5z") == "M1 1a4 4 0 1 0 8 0 4 4 0 0 1 .5.5z");
    CHECK(with_spaced_arcs("M10 10A4 4 0 1 0 10 11l10-10") == "M10 10A4 4 0 1 0 10 11l10-10");
}

TEST_CASE("a path's bounds follow its curves, and not their control points") {
    CHECK(bounds("M10 10 30 10v20z") == "10 10 20 20");
    CHECK(bounds("M0 0C0 40 20 40 20 0") == "0 0 20 30");
    CHECK(bounds("M0 0q10 40 20 0t20 0") == "0 -20 40 40");
    CHECK(bounds("M0 0a10 10 0 0 1 20 0") == "0 -10 20 10");
    CHECK(bounds("M0 0a10 10 0 1 0 10-10") == "0 -10 20 20");
    CHECK(bounds("M0 0a1 2 0 0 0 20 0") == "0 0 20 20");
}

TEST_CASE("an image's size comes from its width and height, or as far as those are missing from its view box") {
    CHECK(size("width='1in' height='36pt'") == Vec2{96, 48});
    CHECK(size("width='100%' viewBox='0,0,40,20'") == Vec2{40, 20});
    CHECK(size("width='80' viewBox='0 0 40 20'") == Vec2{80, 40});
    CHECK(size("") == Vec2{});
}

TEST_CASE("what cannot be drawn is named with its remedy") {
    const std::string square = "<path d='M0 0h8v8H0z' ";
    const auto cases = std::to_array<std::pair<std::string, const char*>>({
        {"<text>A</text>", "convert it to paths"},
        {"<image href='a.png'/>", "use a PNG"},
        {square + "style='filter: url(#f)'/>", "'filter' would be ignored"},
        {square + "style='mix-blend-mode: screen'/>", "normal blend mode"},
        {square + "style='transform: scale(2)'/>", "'transform' would be ignored"},
        {square + "marker-end='url(#m)'/>", "markers"},
        {square + "stroke='red' transform='scale(1 3)'/>", "stretched stroke"},
        {square + "fill='tomat'/>", "'tomat' cannot be read"},
        {square + "fill='url(#p)'/><pattern id='p'/>", "a pattern"},
        {square + "fill='url(#nothing)'/>", "names nothing"},
        {square + "fill='url(#g)'/><radialGradient id='g' fx='0.2'><stop/><stop/></radialGradient>", "focus"},
        {square + "fill='url(#g)'/><linearGradient id='g' spreadMethod='repeat'><stop/><stop/></linearGradient>",
         "repeats"},
        {square + "clip-path='circle(4px)'/>", "must name a <clipPath>"},
        {"<use href='other.svg#a'/>", "names nothing"},
        {"<style>path:first-child { fill: red }</style>", "inline styles"},
    });
    for (const auto& one : cases) CHECK_MESSAGE(findings(one.first).find(one.second) != std::string::npos, one.first);
}

TEST_CASE("thousands of rules for thousands of shapes are a finding, and not a long wait" *
          doctest::test_suite("slow")) {
    std::string rules;
    std::string shapes;
    for (int i = 0; i < 5000; ++i) {
        rules += "a{fill:red}";
        shapes += "<rect width='1' height='1'/>";
    }
    CHECK(findings("<style>" + rules + "</style>" + shapes).find("too many rules") != std::string::npos);
    CHECK(findings("<style>a{fill:red}</style>" + shapes).empty());
}

TEST_CASE("what would not show anyway is no finding") {
    CHECK(findings("<defs><text>A</text></defs><g display='none'><image/></g><filter id='unused'/>").empty());
    CHECK(findings("<switch><foreignObject requiredExtensions='ai'/><g/></switch>").empty());
}

TEST_CASE("a clone, a clip or a gradient that leads back to itself comes to an end") {
    CHECK(findings("<g id='a'><use href='#a'/></g>").find("part of itself") != std::string::npos);
    CHECK_FALSE(findings("<clipPath id='c' clip-path='url(#c)'/><g clip-path='url(#c)'/>").empty());
    CHECK(findings("<linearGradient id='g' href='#g'/><path d='M0 0h8v8z' fill='url(#g)'/>").empty());
}

}  // namespace turncoat::svg
