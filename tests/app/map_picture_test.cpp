// Maps of a few pixels, whose pictures can be spelt out.
#include "app/commands/commands.hpp"

#include <string>

#include "core/error.hpp"
#include "core/file.hpp"
#include "platform/image/image_file.hpp"
#include "support/pictures.hpp"
#include "support/printers.hpp"
#include "support/scratch.hpp"

namespace turncoat {
namespace {

/// Each letter is a colour whose blue is its code.
std::string lettered(int width, std::string_view letters) {
    return bmp(width, {letters.begin(), letters.end()});
}

/// A map of 2 x 1 cells of 2 pixels, in a folder beside that of its images.
struct MapPictureFixture {
    MapPictureFixture() { scratch.write("art/tile.bmp", lettered(2, "abcd")); }

    Bitmap picture(const std::string& inside) const {
        const auto map =
            scratch.write("maps/m.tmx", "<map width='2' height='1' tilewidth='2' tileheight='2'>" + inside + "</map>");
        save_map_picture(map, scratch.path() / "out.png");
        const std::string png = read_file(scratch.path() / "out.png");
        return rasterise_image("out.png", png, measure_image("out.png", png), 1, 100).bitmap;
    }

    /// Its rows, with a dot where it is transparent.
    std::string spelt(const std::string& inside) const {
        const Bitmap bitmap = picture(inside);
        std::string letters;
        for (int y = 0; y < bitmap.height(); ++y) {
            if (y > 0) letters += '/';
            for (int x = 0; x < bitmap.width(); ++x) {
                letters += bitmap.row(y)[x] == 0 ? '.' : static_cast<char>(bitmap.row(y)[x] & 127U);
            }
        }
        return letters;
    }

    Scratch scratch;
};

std::string tiles(const std::string& cells, const std::string& tileset = "", const std::string& image = "") {
    return "<tileset firstgid='1' tilewidth='2' tileheight='2' " + tileset + "><image source='../art/tile.bmp' " +
           image + "/></tileset><layer width='2' height='1'><data encoding='csv'>" + cells + "</data></layer>";
}

std::string image_layer(const std::string& attributes) {
    return "<imagelayer " + attributes + "><image source='../art/tile.bmp'/></imagelayer>";
}

}  // namespace

TEST_CASE_FIXTURE(MapPictureFixture, "a tile is flipped diagonally first, then horizontally and vertically") {
    const auto flipped = [&](std::uint32_t flips) { return spelt(tiles(std::to_string(flips << 28U | 1U) + ",0")); };
    CHECK(flipped(0x0) == "ab../cd..");
    CHECK(flipped(0x8) == "ba../dc..");
    CHECK(flipped(0x4) == "cd../ab..");
    CHECK(flipped(0xc) == "dc../ba..");
    CHECK(flipped(0x2) == "ac../bd..");
    CHECK(flipped(0xa) == "ca../db..");
    CHECK(flipped(0x6) == "bd../ac..");
    CHECK(flipped(0xe) == "db../ca..");
}

TEST_CASE_FIXTURE(MapPictureFixture, "a sheet's margin, spacing and transparent colour are left out") {
    scratch.write("art/tile.bmp", lettered(6,
                                           "######"
                                           "#ab#ef"
                                           "#cd#gh"));
    CHECK(spelt(tiles("2,1", "margin='1' spacing='1'", "trans='000067'")) == "efab/.hcd");
}

TEST_CASE_FIXTURE(MapPictureFixture, "the picture grows by its layers' offsets, even those of hidden layers") {
    CHECK(spelt("<group offsetx='2'>" + image_layer("offsetx='-2.6' offsety='1'") + "</group>") == "...../ab.../cd...");
    CHECK(spelt("<group visible='0'>" + image_layer("offsetx='1'") + "</group>") == "...../.....");
}

TEST_CASE_FIXTURE(MapPictureFixture, "an image that repeats does so to both sides") {
    CHECK(spelt(image_layer("offsetx='1' repeatx='1' parallaxx='0.5'")) == "babab/dcdcd");
}

TEST_CASE_FIXTURE(MapPictureFixture, "a layer's opacity and tint are multiplied by its group's") {
    scratch.write("art/tile.bmp", plain_bmp(2, 2));
    const Bitmap bitmap = picture("<group opacity='0.5' tintcolor='#ffff00'>" +
                                  image_layer("opacity='0.4' tintcolor='#00ffff'") + "</group>");
    CHECK(bitmap.row(0)[0] == 0x33003300);
}

TEST_CASE_FIXTURE(MapPictureFixture,
                  "objects, and classes and properties that the game does not know, change nothing") {
    CHECK(spelt(tiles("0,1") + R"(<objectgroup><properties><property name="drift_x" value="fast"/>
        <property name="notes" type="file" value="C:/notes.txt"/></properties>
        <object class="door" gid="1" y="2"/><object type="wall"><polygon points="0,0 1,1 0,1"/></object>
        </objectgroup>)") == "..ab/..cd");
}

TEST_CASE_FIXTURE(MapPictureFixture, "a picture that would be too large is refused") {
    CHECK_THROWS_WITH_AS(picture(image_layer("offsetx='90000' offsety='90000'")),
                         doctest::Contains("its picture would measure 90004x90002"), Error);
    CHECK_THROWS_WITH_AS(picture(image_layer("offsetx='1000000'")), doctest::Contains("at most 1000000 a side"), Error);
}

}  // namespace turncoat
