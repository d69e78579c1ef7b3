// Loads content as the game would, but past every mistake, and then looks closer at any file that it is asked about.
#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>

#include "content/gameplay/loader.hpp"
#include "content/mods/mod.hpp"
#include "content/text/strings.hpp"
#include "content/validate/media.hpp"

namespace turncoat {

struct LayoutNode;

class Validator {
public:
    /// A file that someone asks about by name must be of use to the game. In a mod it could be a note to the reader.
    enum class Asked : std::uint8_t { with_the_rest, by_name };

    /// Reports what would stop the game from starting.
    Validator(Vfs files, const Decoders& decoders, Diagnostics& diagnostics);

    void check_mode_of(const Mod& mod);

    /// Reports names that work on some systems only.
    void check_names(std::span<const std::string> paths);

    /// Reports what is wrong in the file, whether or not anything uses it.
    void check_file(const std::string& path, Asked asked = Asked::with_the_rest);

    /// The gameplay's files and images.
    std::set<std::string> files_in_use() const;

private:
    void check_by_kind(const std::string& path, Asked asked);
    void check_image(const std::string& path);
    void check_audio(const std::string& path);
    void check_sounds_in(const LayoutNode& node);
    void check_font(const std::string& path);
    void check_stray_file(const std::string& path, Asked asked);
    bool is_played(const std::string& track) const;
    void check_toml(const std::string& path);
    void check_pattern(const std::string& path);
    void check_map(const std::string& path);
    void check_images_in(const std::string& path);

    Vfs files_;
    Decoders decoders_;
    Diagnostics& diagnostics_;
    Definitions definitions_;
    Loader loader_;
    Strings strings_;
};

}  // namespace turncoat
