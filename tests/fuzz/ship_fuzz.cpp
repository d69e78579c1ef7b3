// A ship file, with any of the other TOML files of a mod, loaded and flown.
#include "content/parse/config_value.hpp"
#include "fuzz/fuzzing.hpp"
#include "fuzz/small_game.hpp"

namespace turncoat {

void fuzz(std::string_view input) {
    const Archive bundle = unbundle(input, "ships/subject.toml");
    // Most inputs end here, long before a whole game could have been loaded.
    for (const auto& [path, text] : bundle) parse_toml(text, path);
    check_and_fly(small_game().with(Vfs("mod", bundle)), "");
}

}  // namespace turncoat
