#include "platform/paths.hpp"

#include "core/file.hpp"
#include "platform/sdl.hpp"

namespace turncoat {

std::filesystem::path executable_folder() {
    const Owned<char, SDL_free> folder(SDL_GetBasePath());
    if (!folder) throw Error(with_sdl_reason("cannot tell where the program is"));
    return from_utf8(folder.get());
}

}  // namespace turncoat
