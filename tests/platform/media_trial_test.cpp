// Pictures and sounds as ordinary tools export them.
#include "platform/media_trial.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/error.hpp"
#include "core/file.hpp"
#include "platform/audio/loop_tags.hpp"
#include "platform/audio/music_stream.hpp"
#include "platform/image/pixel_decoder.hpp"

namespace turncoat {
namespace {

std::string sample_file(const char* name) {
    return read_file(from_utf8(TURNCOAT_TEST_SOURCES) / "media" / name);
}

std::string complaint_of(void (*trial)(std::string_view, const std::string&), const std::string& bytes) {
    try {
        trial(bytes, "file");
    } catch (const Error& error) {
        return error.what();
    }
    return "none";
}

std::pair<std::int64_t, std::int64_t> loop_of(const std::vector<std::string>& tags) {
    const MusicLoop loop = loop_from_tags(tags, 1000, 100'000).value_or(MusicLoop{-1, -1});
    return {loop.start, loop.end};
}

}  // namespace

TEST_CASE("a grey PNG with a transparent shade has its greys, and its holes") {
    const Bitmap bitmap = decode_pixels("a.png", sample_file("grey-trns.png"));
    CHECK(bitmap.row(20)[20] == 0xff646464);
    CHECK(bitmap.row(60)[2] == 0);
}

TEST_CASE("a JPEG for print has the colours of its inks") {
    const Colour colour = channels_of(decode_pixels("a.jpg", sample_file("cmyk.jpg")).row(20)[20]);
    CHECK(std::abs(colour.red - 0xe0) + std::abs(colour.green - 0x40) + std::abs(colour.blue - 0x20) <= 6);
    CHECK(colour.alpha == 255);
}

TEST_CASE("loop tags are samples or times, however they are spelt") {
    using Span = std::pair<std::int64_t, std::int64_t>;
    CHECK(loop_of({"TITLE=Reef"}) == Span{0, 100'000});
    CHECK(loop_of({"LOOPLENGTH=3000", "LOOPSTART=2000"}) == Span{2000, 5000});
    CHECK(loop_of({"loop_start=2.5", "Loop-End=1:02"}) == Span{2500, 62'000});
    CHECK(loop_of({"LOOPSTART=2000", "LOOPLENGTH=0"}) == Span{2000, 100'000});
    for (const char* tag : {"LOOPSTART=soon", "LOOPSTART=100000", "LOOPEND=5"}) CHECK(loop_of({tag}) == Span{-1, -1});
}

TEST_CASE("music with loop tags plays its introduction once, and then the loop with no seam") {
    constexpr std::ptrdiff_t second = std::ptrdiff_t{2} * 44100;
    std::vector<float> samples(4 * second);
    MusicStream("a.ogg", std::make_shared<const std::string>(sample_file("loop-tags.ogg")), 44100).read(samples);
    const auto same = [&](std::ptrdiff_t one, std::ptrdiff_t other) {
        return std::equal(samples.begin() + one * second, samples.begin() + (one + 1) * second,
                          samples.begin() + other * second);
    };
    CHECK(same(1, 2));
    CHECK(same(1, 3));
    CHECK_FALSE(same(0, 2));
}

TEST_CASE("a trial passes what plays, and names what is wrong with the rest") {
    CHECK(complaint_of(try_music, sample_file("loop-tags.ogg")) == "none");
    CHECK(complaint_of(try_sound, sample_file("loop-tags.ogg")) == "none");
    CHECK(complaint_of(try_music, sample_file("opus.ogg")) == "file: this is Ogg Opus; export it as Ogg Vorbis");
    CHECK(complaint_of(try_sound, sample_file("mp3.wav")).ends_with("export it as 16-bit PCM"));
    CHECK(complaint_of(try_font, "not a font").starts_with("file: cannot read the font"));
    CHECK(complaint_of(try_image, "<svg/>").starts_with("file: the image measures 0x0"));
}

}  // namespace turncoat
