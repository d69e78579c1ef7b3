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

    /// The next left and right samples in turn. The last is followed at once by the first.
    void read(std::span<float> samples);

    /// The length of one time round.
    double seconds() const;

private:
    class Decoder;
    std::unique_ptr<Decoder> decoder_;
};

}  // namespace turncoat
