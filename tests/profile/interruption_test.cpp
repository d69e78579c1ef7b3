// Whatever stops a save, and whatever is left of a file, the next launch has all that was stored before.
#include <doctest/doctest.h>

#include <functional>

#include "core/file.hpp"
#include "profile/progress_file.hpp"
#include "profile/scores.hpp"
#include "profile/settings.hpp"
#include "support/scratch.hpp"

#ifdef __linux__
#include <sys/syscall.h>

#include "support/system_calls.hpp"
#endif

namespace turncoat {
namespace {

namespace fs = std::filesystem;

/// One of the player's files, used as a counter: `raise` saves one more, and `level` launches afresh and reads it.
struct Counter {
    std::string file;
    std::function<void(const fs::path&)> raise;
    std::function<std::int64_t(const fs::path&)> level;
};

std::vector<Counter> counters() {
    const ScoreTableKey table{"campaign", "normal", "kestrel"};
    return {
        {"settings.toml",
         [](const fs::path& folder) {
             Settings settings(folder);
             Options options = settings.options();
             ++options.dimming;
             options.controls["solo.keys.fire"] = {"Q", "Space"};
             settings.set(options);
         },
         [](const fs::path& folder) {
             const Options options = Settings(folder).options();
             return options.controls.empty() ? 0 : options.dimming;
         }},
        {"scores.toml",
         [table](const fs::path& folder) {
             Scores scores(folder);
             scores.add(table, {.points = scores.best(table) + 1, .date = "2001-02-03"});
         },
         [table](const fs::path& folder) { return Scores(folder).best(table); }},
        {"progress.toml",
         [](const fs::path& folder) { ProgressFile(folder).update("", [](Progress& now) { ++now.turned["wasp"]; }); },
         [](const fs::path& folder) { return Progress(ProgressFile(folder).of("")).turned["wasp"]; }},
    };
}

}  // namespace

TEST_CASE("settings, scores and progress that are cut at any length lose nothing") {
    for (const Counter& counter : counters()) {
        const Scratch data;
        counter.raise(data.path());
        counter.raise(data.path());
        const std::string whole = read_file(data.path() / counter.file);
        for (const std::string& name : {counter.file, counter.file + ".bak"}) {
            for (std::size_t length = 0; length < whole.size(); ++length) {
                CAPTURE(name);
                CAPTURE(length);
                data.write(name, whole.substr(0, length));
                REQUIRE(counter.level(data.path()) == 2);
                fs::remove(data.path() / (name + ".damaged-1"));
            }
        }
    }
}

#ifdef __linux__
TEST_CASE("a save that is killed at any system call loses nothing, even while it mends a damaged file") {
    for (const Counter& counter : counters()) {
        for (const std::string damaged : {"nothing", "", ".bak"}) {
            CAPTURE(counter.file);
            CAPTURE(damaged);
            const Scratch data;
            counter.raise(data.path());
            if (damaged != "nothing") data.write(counter.file + damaged, "version = ");

            const auto leavings = leavings_of(data.path(), [&] { counter.raise(data.path()); });
            // Before it, and for the file and its twin an empty draft, a full one, and the renaming.
            CHECK(leavings.size() >= 7);

            for (const FolderContents& left : leavings) {
                const Scratch next;
                for (const auto& [name, bytes] : left) next.write(name, bytes);
                const std::int64_t found = counter.level(next.path());
                REQUIRE((found == 1 || found == 2));
                counter.raise(next.path());
                REQUIRE(counter.level(next.path()) == found + 1);
            }
        }
    }
}

TEST_CASE("a draft reaches the disk before it takes the file's place, so that a power cut cannot empty it") {
    const Scratch data;
    std::string on_disk;
    trace_system_calls([&] { replace_file(data.path() / "file", "all of it"); },
                       [&](long call) {
                           if (call == SYS_fsync) on_disk = contents_of(data.path())["file.new"];
                       });
    CHECK(on_disk == "all of it");
    CHECK(contents_of(data.path()) == FolderContents{{"file", "all of it"}});
}
#endif

}  // namespace turncoat
