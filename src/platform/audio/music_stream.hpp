// A piece of music in Ogg Vorbis, decoded a little at a time and round and round.
#pragma once

#include <memory>
#include <span>
#include <string>

namespace turncoat {

class MusicStream {
public:
    /// The file as it is on disk, shared so that it can be reloaded while it plays.
    using Bytes = std::shared_ptr<const std::string>;

    /// It will be heard at `sample_rate`, whatever its own. Throws an Error that names `path` if it cannot be played.
    MusicStream(const std::string& path, Bytes bytes, int sample_rate);
    MusicStream(MusicStream&& other) noexcept;
    MusicStream& operator=(MusicStream&& other) noexcept;
    ~MusicStream();

    /// The next left and right samples in turn. The end of its loop is followed at once by the start.
    void read(std::span<float> samples);

    /// The length of the whole file.
    double seconds() const;
    /// It has some that make no sense, and so goes round whole.
    bool ignores_loop_tags() const;
    /// Goes through the whole file. Throws an Error if it is damaged.
    void decode_all();

private:
    class Decoder;
    std::unique_ptr<Decoder> decoder_;
};

}  // namespace turncoat
