// What a window is to show, in a form that can be loaded again whenever a designer saves a file.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "app/window/folder_watch.hpp"
#include "content/content.hpp"
#include "content/mods/mod.hpp"
#include "scenes/scene.hpp"

namespace turncoat {

/// One loading of a source.
struct LoadedContent {
    /// The bytes of an image, a font or a sound.
    std::string read(std::string_view path) const;

    std::shared_ptr<const Content> content;
    std::optional<Mod> mod{};
    std::optional<Vfs> loose{};  ///< The surroundings of a previewed file that belongs to no mod.

    /// Makes the scene that it opens with.
    std::function<std::unique_ptr<Scene>()> opening{};
};

struct ContentSource {
    /// Throws an Error if the files have a mistake.
    std::function<LoadedContent()> load;

    std::optional<FolderWatch> watch{};
};

/// Chooses the first scene, given the mode that the mod asks for, which may be empty.
using SceneFactory = std::function<std::unique_ptr<Scene>(const std::string& mod_mode)>;

/// The base game, with the mod at that path laid over it if there is one. A folder is watched.
ContentSource game_source(const std::shared_ptr<const Content>& base, const std::optional<std::filesystem::path>& mod,
                          const SceneFactory& opening);

/// A pattern, a map or a sprite, in the context of the mod that it lies in. Throws an Error if it is none of those.
ContentSource preview_source(const std::shared_ptr<const Content>& base, const std::filesystem::path& file);

}  // namespace turncoat
