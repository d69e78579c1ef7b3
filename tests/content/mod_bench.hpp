// A mod in a scratch folder, to lay over the shipped game.
#pragma once

#include <string>
#include <vector>

#include "content/content.hpp"
#include "content/mods/mod.hpp"
#include "content/validate/check.hpp"
#include "core/file.hpp"
#include "support/printers.hpp"
#include "support/scratch.hpp"

namespace turncoat {

class ModBench {
public:
    ModBench() { write("mod.toml", "version = 1"); }

    std::filesystem::path folder() const { return scratch.path() / "mod"; }
    std::filesystem::path write(const std::string& path, std::string_view text) const {
        return scratch.write("mod/" + path, text);
    }

    /// `body` starts on line 2.
    void toml(const std::string& path, const std::string& body) const { write(path, "version = 1\n" + body); }

    /// A hostile hull whose `sprite` is on line 3, with that text after the equals sign.
    void ship(const std::string& name, const std::string& sprite) const {
        toml("ships/" + name + ".toml", "[hostile]\nsprite = " + sprite);
    }

    Vfs files() const { return base.with(open_mod(folder()).files); }
    LoadedGameplay gameplay() const { return load_gameplay(files()); }

    /// Why it does not load.
    std::string complaint() const {
        try {
            const Content content(files());
        } catch (const Error& error) {
            return shortened(error.what());
        }
        return "no complaint";
    }

    /// What `check` says, a line to a problem.
    std::string report() const { return report(folder()); }
    std::string report(const std::filesystem::path& path) const {
        std::string lines;
        for (const Diagnostic& problem : check_content(path, base)) lines += shortened(problem.message) + '\n';
        return lines;
    }

    Scratch scratch;
    Vfs base{from_utf8(TURNCOAT_TEST_ASSETS)};

private:
    std::string shortened(std::string message) const {
        for (const std::string& prefix : {to_utf8(folder()) + '/', to_utf8(scratch.path()) + '/'}) {
            while (message.find(prefix) != std::string::npos) message.erase(message.find(prefix), prefix.size());
        }
        return message;
    }
};

inline constexpr const char* blank_svg = "<svg width='8' height='8'/>";
inline constexpr const char* endless_pattern =
    "<bulletml>\n<action label='top'><actionRef label='top'/></action></bulletml>";

}  // namespace turncoat
