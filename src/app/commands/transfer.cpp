// `turncoat export` and `import`.
#include <ostream>

#include "app/commands/commands.hpp"
#include "app/commands/output_file.hpp"
#include "core/file.hpp"
#include "profile/data_folder.hpp"
#include "session/player_archive.hpp"

namespace turncoat {

void transfer(const TransferCommand& command, std::ostream& out, std::ostream& err) {
    PlayerFiles player(command.data_folder ? *command.data_folder : default_data_folder());
    for (const std::string& message : player.take_complaints()) err << message << '\n';
    if (command.way == TransferCommand::Way::in) {
        import_player(player, command.file);
        out << "Imported into " << to_utf8(player.folder) << '\n';
    } else {
        check_output(command.file, OutputKind::player_archive);
        write_file(command.file, export_player(player));
        out << "Exported " << to_utf8(player.folder) << " as " << to_utf8(command.file) << '\n';
    }
}

}  // namespace turncoat
