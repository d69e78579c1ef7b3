#include "platform/audio/music_stream.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "platform/audio/loop_tags.hpp"
#include "platform/sdl.hpp"

namespace turncoat {
namespace {

constexpr ov_callbacks sdl_stream{
    .read_func = [](void* into, std::size_t size, std::size_t count,
                    void* file) { return SDL_RWread(static_cast<SDL_RWops*>(file), into, size, count); },
    .seek_func = [](void* file, ogg_int64_t offset,
                    int whence) { return SDL_RWseek(static_cast<SDL_RWops*>(file), offset, whence) < 0 ? -1 : 0; },
    .close_func = nullptr,
    .tell_func = [](void* file) { return static_cast<long>(SDL_RWtell(static_cast<SDL_RWops*>(file))); },
};

}  // namespace

class MusicStream::Decoder {
public:
    Decoder(const std::string& path, Bytes bytes, int sample_rate)
        : path_(path), bytes_(std::move(bytes)), file_(stream_over(*bytes_)) {
        if (!file_ || ov_open_callbacks(file_.get(), &storage_, nullptr, 0, sdl_stream) != 0) {
            const bool opus = std::string_view(*bytes_).substr(0, 64).find("OpusHead") != std::string_view::npos;
            throw Error({path}, opus ? "this is Ogg Opus; export it as Ogg Vorbis" : "this is not Ogg Vorbis music");
        }
        vorbis_.reset(&storage_);
        const vorbis_info& info = *ov_info(vorbis_.get(), 0);
        channels_ = info.channels;
        if (channels_ > 2 || ov_streams(vorbis_.get()) != 1) {
            throw Error({path}, "music must be one stream, in mono or stereo");
        }
        if (info.rate < 8000 || info.rate > 192000) throw Error({path}, "music must be sampled at 8 to 192 kHz");
        if (ov_pcm_total(vorbis_.get(), 0) <= 0) throw Error({path}, "the music is empty");
        read_loop_tags(info.rate);
        resampler_.reset(
            SDL_NewAudioStream(AUDIO_F32SYS, 2, static_cast<int>(info.rate), AUDIO_F32SYS, 2, sample_rate));
        if (!resampler_) throw Error({path}, with_sdl_reason("the music cannot be played"));
    }

    void read(std::span<float> samples) {
        const int wanted = static_cast<int>(samples.size_bytes());
        while (!broken_ && SDL_AudioStreamAvailable(resampler_.get()) < wanted) {
            broken_ = !decode() && (ov_pcm_seek(vorbis_.get(), loop_.start) != 0 || !decode());
        }
        std::ranges::fill(samples, 0.0f);
        SDL_AudioStreamGet(resampler_.get(), samples.data(), wanted);
    }

    double seconds() const { return ov_time_total(vorbis_.get(), 0); }
    bool ignores_loop_tags() const { return ignores_loop_tags_; }

    void decode_all() {
        constexpr int most_frames = 4096;
        float** sides = nullptr;
        long frames = 1;
        while (frames > 0) frames = ov_read_float(vorbis_.get(), &sides, most_frames, nullptr);
        if (frames < 0) throw Error({path_}, "is corrupt: part of it cannot be decoded");
    }

private:
    void read_loop_tags(long rate) {
        const vorbis_comment& tags = *ov_comment(vorbis_.get(), 0);
        const std::vector<std::string> comments(tags.user_comments, tags.user_comments + tags.comments);
        const std::int64_t samples = ov_pcm_total(vorbis_.get(), 0);
        const std::optional<MusicLoop> loop = loop_from_tags(comments, rate, samples);
        ignores_loop_tags_ = !loop;
        loop_ = loop.value_or(MusicLoop{0, samples});
    }

    /// False at the end of the loop, and where the file is damaged, so that what is whole of it still goes round.
    bool decode() {
        constexpr std::size_t most_frames = 512;
        float** sides = nullptr;
        const std::int64_t left = std::min<std::int64_t>(loop_.end - ov_pcm_tell(vorbis_.get()), most_frames);
        const long frames = left > 0 ? ov_read_float(vorbis_.get(), &sides, static_cast<int>(left), nullptr) : 0;
        if (frames <= 0) return false;
        std::array<float, 2 * most_frames> block{};
        for (long i = 0; i < 2 * frames; ++i) block[i] = sides[i % channels_][i / 2];
        return SDL_AudioStreamPut(resampler_.get(), block.data(), static_cast<int>(2 * frames * sizeof(float))) == 0;
    }

    std::string path_;
    Bytes bytes_;
    Owned<SDL_RWops, SDL_RWclose> file_;
    OggVorbis_File storage_{};
    Owned<OggVorbis_File, ov_clear> vorbis_;
    Owned<SDL_AudioStream, SDL_FreeAudioStream> resampler_;
    int channels_ = 0;
    MusicLoop loop_;
    bool ignores_loop_tags_ = false;
    bool broken_ = false;
};

MusicStream::MusicStream(const std::string& path, Bytes bytes, int sample_rate)
    : decoder_(std::make_unique<Decoder>(path, std::move(bytes), sample_rate)) {}

MusicStream::MusicStream(MusicStream&& other) noexcept = default;
MusicStream& MusicStream::operator=(MusicStream&& other) noexcept = default;
MusicStream::~MusicStream() = default;

void MusicStream::read(std::span<float> samples) {
    decoder_->read(samples);
}

double MusicStream::seconds() const {
    return decoder_->seconds();
}

bool MusicStream::ignores_loop_tags() const {
    return decoder_->ignores_loop_tags();
}

void MusicStream::decode_all() {
    decoder_->decode_all();
}

}  // namespace turncoat
