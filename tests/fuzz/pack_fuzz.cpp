// A mod's zip, checked and opened. An input that is no zip is a bundle, and is zipped first to get past the checksums.
#include <algorithm>

#include "content/content.hpp"
#include "content/mods/mod.hpp"
#include "content/validate/check.hpp"
#include "fuzz/fuzzing.hpp"
#include "fuzz/small_game.hpp"
#include "support/scratch.hpp"

namespace turncoat {

void fuzz(std::string_view input) {
    static const Scratch folder;
    const auto zip = folder.write("pack.zip", looks_like_zip(input) ? input : write_zip(unbundle(input, "mod.toml")));

    const std::vector<Diagnostic> diagnostics = check_content(zip, small_game());
    try {
        const Mod mod = open_mod(zip);
        check_mode(mod, *Content(small_game().with(mod.files)).gameplay.definitions);
    } catch (const Error&) {
        insist(std::ranges::any_of(diagnostics, &Diagnostic::is_error), "check refuses what the game does");
        throw;
    }
}

}  // namespace turncoat
