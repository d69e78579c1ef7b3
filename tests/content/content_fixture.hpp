// A very small game in a scratch folder, for a test to change one file of and read.
#pragma once

#include <string>
#include <string_view>

#include "content/gameplay/gameplay.hpp"
#include "core/file.hpp"
#include "support/printers.hpp"
#include "support/scratch.hpp"

namespace turncoat {

class ContentFixture {
public:
    /// The shipped rules, bullets and pickups; the hulls "hero" and "drone"; and the mode "test" with an empty stage.
    ContentFixture() {
        for (const char* name : {"rules.toml", "bullets.toml", "pickups.toml", "patterns/surrender.xml"})
            write(name, Vfs(TURNCOAT_TEST_ASSETS).read(name));
        write("modes.toml", "version = 1\n[test]\nstages = ['test']\nflagships = ['hero']\nstart = [240, 500]\n");
        write("one.xml", "<bulletml><action label='top'><fire><bullet/></fire></action></bulletml>");
        ship("hero", "friendly = { sprite = 'hero.svg', controller = 'helm' }");
        ship("drone",
             "speed = 2\nhostile = { sprite = 'a.svg', controller = 'path' }\nfriendly = { sprite = 'b.svg' }");
        stage("");
    }

    ContentFixture& write(std::string_view path, std::string_view text) {
        scratch_.write(path, text);
        return *this;
    }

    /// Replaces the first `from` in a file, and returns the line that it was on.
    int change(std::string_view path, std::string_view from, std::string_view to) {
        std::string text = files().read(path);
        const std::size_t at = text.find(from);
        REQUIRE(at != std::string::npos);
        write(path, text.replace(at, from.size(), to));
        return 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
    }

    /// `body` starts on line 2.
    ContentFixture& ship(const std::string& name, const std::string& body) {
        return write("ships/" + name + ".toml", "version = 1\n" + body);
    }

    /// A map of 480 x 1640 that scrolls 2 units a tick. `objects` start on line 2.
    ContentFixture& stage(const std::string& objects, const std::string& tilesets = "") {
        return write("stages/test.tmx",
                     "<map width='48' height='164' tilewidth='10' tileheight='10'>"
                     "<properties><property name='scroll' value='2'/></properties>" +
                         tilesets + "<objectgroup>\n" + objects + "</objectgroup></map>");
    }

    Vfs files() const { return Vfs(scratch_.path()); }
    std::shared_ptr<const Definitions> load() const { return load_gameplay(files()).definitions; }

    /// The message that `read` fails with, less the path of the folder.
    template <class Read>
    std::string complaint(Read&& read) const {
        try {
            read();
        } catch (const Error& error) {
            std::string message = error.what();
            const std::string folder = files().describe("");
            while (message.find(folder) != std::string::npos) message.erase(message.find(folder), folder.size());
            return message;
        }
        return "no complaint";
    }

    std::string complaint() const {
        return complaint([this] { load(); });
    }

private:
    Scratch scratch_;
};

}  // namespace turncoat
