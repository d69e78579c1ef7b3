// Follows docs/modding.md as a newcomer would, block by block.
#include <iterator>

#include "app/commands/command_line.hpp"
#include "app/shell.hpp"
#include "core/file.hpp"
#include "support/scratch.hpp"

namespace turncoat {
namespace {

struct Block {
    std::string language;
    std::string file;  ///< The latest that the prose has named just before a colon.
    std::vector<std::string> lines;
};

std::vector<Block> blocks_of(const std::string& page) {
    std::vector<Block> blocks;
    std::istringstream lines(page);
    std::string file;
    for (std::string line; std::getline(lines, line);) {
        if (line.ends_with("`:")) {
            line.resize(line.size() - 2);
            file = line.substr(line.rfind('`') + 1);
        } else if (line.starts_with("```")) {
            blocks.push_back({line.substr(3), file, {}});
            while (std::getline(lines, line) && line != "```") blocks.back().lines.push_back(line);
        }
    }
    return blocks;
}

/// Works in an empty folder, so that the guide's paths can be used as they are written.
class Newcomer {
public:
    Newcomer() { std::filesystem::current_path(scratch_.path()); }
    ~Newcomer() {
        std::error_code ignored;
        std::filesystem::current_path(home_, ignored);
    }
    Newcomer(const Newcomer&) = delete;
    Newcomer& operator=(const Newcomer&) = delete;

    void follow(const Block& block) {
        if (block.language == "text") {
            CHECK_MESSAGE(mentions(last_.out + last_.err, block.lines.at(0)), last_.out, last_.err);
            last_ = {};
        } else if (block.language == "sh") {
            for (const std::string& line : block.lines) type(line);
        } else if (block.language == "diff") {
            edit(block);
        } else {
            std::string text;
            for (const std::string& line : block.lines) text.append(line).append("\n");
            scratch_.write(block.file, text);
        }
    }

    /// A command may fail only where the guide shows what it says.
    void check_last_command() const { REQUIRE_MESSAGE(last_.status == 0, last_.err); }

private:
    void type(const std::string& line) {
        check_last_command();
        std::istringstream stream(line);
        std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
        REQUIRE(words.at(0) == "turncoat");
        words.erase(words.begin());

        // What would open a window is run without one.
        const Command command = parse_command_line(words);
        if (std::holds_alternative<PlayCommand>(command)) words.insert(words.begin(), "sim");
        if (std::holds_alternative<PreviewCommand>(command)) words = {"sim", "--ticks", "600", "--mod", words.at(1)};
        last_ = run(words);
    }

    void edit(const Block& block) const {
        const std::string from = block.lines.at(0).substr(1);
        std::string to;
        for (std::size_t i = 1; i < block.lines.size(); ++i) to.append(i > 1 ? "\n" : "").append(block.lines[i], 1);
        std::string text = read_file(block.file);
        REQUIRE(mentions(text, from));
        scratch_.write(block.file, text.replace(text.find(from), from.size(), to));
    }

    Scratch scratch_;
    std::filesystem::path home_ = std::filesystem::current_path();
    Outcome last_;
};

}  // namespace

TEST_CASE("the modding guide leads from nothing to a new enemy in a new stage" * doctest::test_suite("slow")) {
    const std::string guide = read_file(from_utf8(TURNCOAT_TEST_SOURCES).parent_path() / "docs/modding.md");
    Newcomer newcomer;
    for (const Block& block : blocks_of(guide)) {
        INFO(block.lines.at(0));
        newcomer.follow(block);
    }
    newcomer.check_last_command();

    const Outcome played = run({"sim", "--mod", "armada.zip", "--stage", "2", "--pilot", "gunner"});
    CHECK(played.status == 0);
    CHECK_FALSE(mentions(played.out, R"("kills": 0)"));
}

}  // namespace turncoat
