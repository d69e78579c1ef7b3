#include "core/encoding.hpp"

#include <doctest/doctest.h>

namespace turncoat {

using namespace std::string_view_literals;

TEST_CASE("a file in UTF-8 or UTF-16 gives the same text, with or without a byte-order mark") {
    for (const std::string_view bytes : {"a\r\n😀"sv,
                                         "\xef\xbb\xbf"
                                         "a\r😀"sv,
                                         "\xff\xfe"
                                         "a\0\n\0\x3d\xd8\0\xde"sv,
                                         "\xfe\xff\0a\0\n\xd8\x3d\xde\0"sv, "a\0\n\0\x3d\xd8\0\xde"sv}) {
        CHECK(decode_file(bytes) == "a\n😀");
    }
    CHECK(decode_file("# caf\xe9") == "# caf\xe9");
}

TEST_CASE("bytes that are not UTF-8 are one bad letter each, and cost no other") {
    CHECK(decode_utf8("a\xc0\x80é\xe2") == U"a\ufffd\ufffdé\ufffd");
    CHECK(first_letters("é😀x", 2) == "é😀");
}

TEST_CASE("names are composed and lowered in any script, and a letter that stands alone is never replaced") {
    CHECK(normal_name("\u0627\u0654\u03b1\u0313") == "\u0623\u1f00");
    CHECK(normal_name("\ufa19") == "\ufa19");
    CHECK(lower_case("ԱŸЖ") == "աÿж");
}

}  // namespace turncoat
