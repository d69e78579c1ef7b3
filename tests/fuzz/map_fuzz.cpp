// A Tiled map with its tilesets and templates, as a picture, as a stage and as a screen.
#include "content/layout/layout.hpp"
#include "fuzz/fuzzing.hpp"
#include "fuzz/small_game.hpp"

namespace turncoat {

void fuzz(std::string_view input) {
    const Archive bundle = unbundle(input, "stages/test.tmx");
    const std::string path = bundle.contains("screens/test.tmx") ? "screens/test.tmx" : "stages/test.tmx";
    const Vfs files = small_game().with(Vfs("mod", bundle));
    layout_for_viewing(tiled::read_map(files, path), files);
    check_and_fly(files, path);
}

}  // namespace turncoat
