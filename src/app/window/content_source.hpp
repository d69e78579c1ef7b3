// What a window is to show, in a form that can be loaded again whenever a designer saves a file.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "app/window/folder_watch.hpp"
#include "content/content.hpp"
#include "content/mods/mod_stack.hpp"
#include "scenes/scene.hpp"

namespace turncoat {

/// One loading of a source.
struct LoadedContent {
    /// The bytes of an image, a font or a sound.
    std::string read(std::string_view path) const;

    std::shared_ptr<const Content> content;
    ModStack mods{};
    std::optional<Vfs> loose{};  ///< The surroundings of a previewed file that belongs to no mod.

    /// Makes the scene that it opens with.
    std::function<std::unique_ptr<Scene>()> opening{};
};

struct ContentSource {
    /// Throws an Error if the files have a mistake.
    std::function<LoadedContent()> load;

    std::vector<FolderWatch> watches{};
    std::string language{};             ///< In place of the option, until the player changes that.
    std::string link{};                 ///< Of a run to offer once it has opened.
    bool then_remembered_mods = false;  ///< The player's mods are switched on once it has opened.
};

/// Chooses the first scene, given the mode that the mod asks for, which may be empty.
using SceneFactory = std::function<std::unique_ptr<Scene>(const std::string& mod_mode)>;

/// The base game, with the mods at those paths laid over it. Folders are watched.
ContentSource game_source(const std::shared_ptr<const Content>& base, const std::vector<std::filesystem::path>& mods,
                          const SceneFactory& opening);

/// A pattern, a map or a sprite, in the context of the mod that it lies in. Throws an Error if it is none of those.
ContentSource preview_source(const std::shared_ptr<const Content>& base, const std::filesystem::path& file);

}  // namespace turncoat
