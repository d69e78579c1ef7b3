// Owners for SDL's resources. Only this layer's own sources include it.
#pragma once

#include <SDL.h>

#include <memory>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "platform/image/bitmap.hpp"

namespace turncoat {

template <auto Release>
struct SdlDeleter {
    void operator()(auto* resource) const { Release(resource); }
};

template <class T, auto Release>
using Owned = std::unique_ptr<T, SdlDeleter<Release>>;

using OwnedRenderer = Owned<SDL_Renderer, SDL_DestroyRenderer>;
using OwnedSurface = Owned<SDL_Surface, SDL_FreeSurface>;

/// Keeps part of SDL running. SDL counts the users of each part, so owners need not know of each other.
class Subsystem {
public:
    explicit Subsystem(Uint32 flags) : flags_(SDL_InitSubSystem(flags) == 0 ? flags : 0) {}
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem() { SDL_QuitSubSystem(flags_); }

    bool running() const { return flags_ != 0; }

private:
    Uint32 flags_;
};

/// What could not be done, followed by SDL's reason.
inline std::string with_sdl_reason(std::string_view problem) {
    return std::string(problem) + ": " + SDL_GetError();
}

/// For handing to one of SDL's loaders, which closes it. The bytes must outlive whatever keeps reading them.
inline SDL_RWops* stream_over(std::string_view bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

inline SDL_Rect rect_of(const Area& area) {
    return {area.left, area.top, area.width(), area.height()};
}

/// From a surface of any format, with straight alpha.
Bitmap bitmap_of(SDL_Surface& surface);

/// The bytes of a PNG file. `format` says what the bitmap's pixels hold.
std::string png_of(Bitmap& bitmap, SDL_PixelFormatEnum format);

}  // namespace turncoat
