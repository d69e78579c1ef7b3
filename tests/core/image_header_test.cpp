#include "core/image_header.hpp"

#include "support/pictures.hpp"
#include "support/printers.hpp"

namespace turncoat {

using namespace std::string_literals;

TEST_CASE("an image's size is read from its header") {
    const std::string rest(30, '\0');
    CHECK(size_in_header("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\2\0\0\0\3"s + rest) == Vec2{258, 3});
    CHECK(size_in_header("GIF89a\2\1\3\0"s + rest) == Vec2{258, 3});
    CHECK(size_in_header("\xff\xd8\xff\xc4\0\4..\xff\xff\xc2\0\x11\x08\0\3\1\2"s + rest) == Vec2{258, 3});
    CHECK(size_in_header(plain_bmp(258, 3)) == Vec2{258, 3});
}

TEST_CASE("a header that is cut short, or of another format, gives no size") {
    CHECK_FALSE(size_in_header("GIF89a"));
    CHECK_FALSE(size_in_header("\xff\xd8\xff\xe0\x7f\x7f" + std::string(30, '.')));
    CHECK_FALSE(size_in_header("<svg width='10' height='10'></svg>"));
}

}  // namespace turncoat
