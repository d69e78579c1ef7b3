#include "app/window/content_source.hpp"

namespace turncoat {

std::string LoadedContent::read(std::string_view path) const {
    return loose && loose->exists(path) ? loose->read(path) : content->files.read(path);
}

ContentSource game_source(const std::shared_ptr<const Content>& base, const std::optional<std::filesystem::path>& mod,
                          const SceneFactory& opening) {
    ContentSource source{[=] {
        LoadedContent loaded{base};
        if (mod) {
            loaded.mod = open_mod(*mod);
            loaded.content = std::make_shared<const Content>(base->files.with(loaded.mod->files));
            check_mode(*loaded.mod, *loaded.content->gameplay.definitions);
        }
        loaded.opening = [opening, mode = loaded.mod ? loaded.mod->mode : ""] { return opening(mode); };
        return loaded;
    }};
    std::error_code ignored;
    if (mod && std::filesystem::is_directory(*mod, ignored)) source.watch.emplace(*mod, FolderWatch::Depth::all);
    return source;
}

}  // namespace turncoat
