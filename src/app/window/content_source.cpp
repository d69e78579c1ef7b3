#include "app/window/content_source.hpp"

namespace turncoat {

std::string LoadedContent::read(std::string_view path) const {
    return loose && loose->exists(path) ? loose->read(path) : read_asset(content->files, content->language, path);
}

ContentSource game_source(const std::shared_ptr<const Content>& base, const std::vector<std::filesystem::path>& mods,
                          const SceneFactory& opening) {
    ContentSource source{[=] {
        LoadedContent loaded{base, ModStack::open(mods)};
        if (!mods.empty()) {
            loaded.content = std::make_shared<const Content>(loaded.mods.load(base->files));
            name_records(loaded.mods, *base, *loaded.content);
        }
        loaded.opening = [opening, mode = loaded.mods.mode()] { return opening(mode); };
        return loaded;
    }};
    for (const std::filesystem::path& mod : mods) {
        std::error_code ignored;
        if (std::filesystem::is_directory(mod, ignored)) source.watches.emplace_back(mod, FolderWatch::Depth::all);
    }
    return source;
}

}  // namespace turncoat
