// A player's exported file, as a bundle that is zipped to get past the checksums.
#include "core/error.hpp"
#include "fuzz/fuzzing.hpp"
#include "session/player_archive.hpp"
#include "support/scratch.hpp"

namespace turncoat {

void fuzz(std::string_view input) {
    const Scratch folder;
    const auto zip = folder.write("player.zip", write_zip(unbundle(input, "turncoat-player")));
    PlayerFiles player(folder.path() / "player");
    import_player(player, zip);
    try {
        const std::string once = export_player(player);
        import_player(player, zip);
        insist(export_player(player) == once, "importing twice changes nothing");
        PlayerFiles other(folder.path() / "other");
        import_player(other, folder.write("exported.zip", once));
    } catch (const Error& error) {
        insist(false, error.what());
    }
}

}  // namespace turncoat
