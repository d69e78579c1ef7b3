#include "platform/media_trial.hpp"

#include <algorithm>
#include <memory>

#include "platform/audio/music_stream.hpp"
#include "platform/audio/wav.hpp"
#include "platform/image/image_file.hpp"
#include "platform/sdl.hpp"
#include "platform/text/font_chain.hpp"
#include "platform/text/font_metrics.hpp"

namespace turncoat {
namespace {

MusicStream stream_of(std::string_view bytes, const std::string& file) {
    constexpr int any_rate = 44100;
    return {file, std::make_shared<const std::string>(bytes), any_rate};
}

}  // namespace

void try_image(std::string_view bytes, const std::string& file) {
    constexpr int small_side = 256;
    const Vec2 size = measure_image(file, bytes);
    rasterise_image(file, bytes, size, 1, small_side);
}

// SDL2_mixer hands a WAV to the same function. It would also take formats that only some packages can decode.
void try_sound(std::string_view bytes, const std::string& file) {
    if (!bytes.starts_with("RIFF")) {
        stream_of(bytes, file).decode_all();
        return;
    }
    refuse_cut_wav(file, bytes);
    SDL_AudioSpec format{};
    Uint8* samples = nullptr;
    Uint32 length = 0;
    if (SDL_LoadWAV_RW(stream_over(bytes), 1, &format, &samples, &length) == nullptr)
        throw Error({file}, with_sdl_reason("cannot be played") + "; export it as 16-bit PCM");
    SDL_FreeWAV(samples);
    if (length == 0) throw Error({file}, "the sound is empty");
}

void try_music(std::string_view bytes, const std::string& file) {
    MusicStream stream = stream_of(bytes, file);
    if (stream.ignores_loop_tags()) {
        throw Error({file},
                    "its LOOPSTART, LOOPEND or LOOPLENGTH would be ignored; give samples or a time, for a loop within "
                    "the track of 0.1 s or more");
    }
    stream.decode_all();
}

std::string letters_missing_from(const ReadAsset& read, std::string_view text) {
    return FontMetrics(read, std::make_shared<const FallbackFonts>(read)).missing_letters(text);
}

void try_font(std::string_view bytes, const std::string& file) {
    constexpr int any_size = 17;
    const FontChain font(file, bytes, {}, any_size);
}

}  // namespace turncoat
