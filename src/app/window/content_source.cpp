#include "app/window/content_source.hpp"

namespace turncoat {

std::string Edition::read(std::string_view path) const {
    return loose && loose->exists(path) ? loose->read(path) : content->files.read(path);
}

Programme game_programme(const std::shared_ptr<const Content>& base, const std::optional<std::filesystem::path>& mod,
                         const Opening& opening) {
    Programme programme{[=] {
        Edition edition{base};
        if (mod) {
            edition.mod = open_mod(*mod);
            edition.content = std::make_shared<const Content>(base->files.with(edition.mod->files));
            check_mode(*edition.mod, *edition.content->gameplay.definitions);
        }
        edition.opening = [opening, mode = edition.mod ? edition.mod->mode : ""] { return opening(mode); };
        return edition;
    }};
    std::error_code ignored;
    if (mod && std::filesystem::is_directory(*mod, ignored)) programme.watch.emplace(*mod, FolderWatch::Depth::all);
    return programme;
}

}  // namespace turncoat
