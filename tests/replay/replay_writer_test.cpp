#include "replay/replay_writer.hpp"

#include "core/file.hpp"
#include "replay/monkey.hpp"
#include "replay/replay_file.hpp"
#include "support/scratch.hpp"

using namespace turncoat;

namespace {

struct Session {
    void play(int ticks) {
        for (int i = 0; i < ticks && writer; ++i) {
            recording.play(monkey.next());
            writer->follow(recording);
        }
    }

    std::vector<std::filesystem::path> journals() const {
        std::vector<std::filesystem::path> found;
        for (const auto& entry : std::filesystem::directory_iterator(folder.path() / "journals")) {
            if (entry.path().extension() == ".journal") found.push_back(entry.path());
        }
        return found;
    }

    /// Ends without storing, as a killed process would.
    void kill() { writer.reset(); }

    std::vector<std::string> recover() {
        return folder.recover([this](const JournalContents& contents, const std::string& /*file*/) {
            folder.store(contents.replay, ReplayCategory::latest);
            note = contents.note;
        });
    }

    std::string note;
    Scratch scratch;
    ReplayFolder folder{scratch.path() / "replays"};
    Monkey monkey{1};
    Recording recording{shipped_content().gameplay, {}};
    std::unique_ptr<ReplayWriter> writer = std::make_unique<ReplayWriter>(folder, recording);
};

}  // namespace

TEST_CASE_FIXTURE(Session, "a sealed run is a replay, and leaves no journal") {
    play(130);
    const std::filesystem::path path = writer->store(recording.replay(), ReplayCategory::latest).value_or("");
    writer->remove_journal();
    CHECK(verify(read_replay(path), "run").hash() == recording.world().hash());
    CHECK(std::filesystem::is_empty(folder.path() / "journals"));
    CHECK(folder.list().size() == 1);
}

TEST_CASE_FIXTURE(Session, "a killed run is sealed at the next launch, less its last second") {
    writer->note("first");
    play(100);
    writer->note("second");
    play(100);
    kill();
    CHECK(recover().empty());
    CHECK(note == "second");
    REQUIRE(folder.list().size() == 1);
    CHECK(verify(read_replay(folder.list().front().path), "run").hash() == random_run(180).world().hash());
    CHECK(journals().empty());
}

TEST_CASE_FIXTURE(Session, "a journal that another copy of the game is writing is left alone") {
    play(200);
    CHECK(recover().empty());
    CHECK(folder.list().empty());
    CHECK(journals().size() == 1);
}

TEST_CASE_FIXTURE(Session, "a journal keeps a rewind") {
    play(400);
    recording.rewind(250);
    play(30);
    kill();
    const Replay replay = read_journal(read_file(journals().front()), "journal").replay;
    CHECK(verify(replay, "run").hash() == recording.world().hash());
    CHECK(replay.header.assisted);
}

TEST_CASE_FIXTURE(Session, "a journal that is cut or damaged gives every whole second before that place") {
    const std::size_t empty_size = read_file(journals().front()).size();
    play(180);
    const std::string whole = read_file(journals().front());
    const std::size_t second_size = (whole.size() - empty_size) / 3;

    for (std::size_t at = empty_size; at < whole.size(); at += 37) {
        const auto ticks = static_cast<std::int64_t>((at - empty_size) / second_size) * ticks_per_second;
        CHECK(verify(read_journal(whole.substr(0, at), "journal").replay, "run").tick() == ticks);
        std::string damaged = whole;
        damaged[at] ^= 1;
        CHECK(read_journal(damaged, "journal").replay.header.claimed.ticks == ticks);
    }
}

TEST_CASE_FIXTURE(Session, "a journal ends before a second that no replay could hold, though its checksum fits") {
    play(60);
    const std::string start = read_file(journals().front());
    play(60);
    const std::string second = read_file(journals().front()).substr(start.size() + 8);
    const auto ticks_with = [&](std::size_t at, char byte) {
        std::string record = second;
        record[at] = byte;
        return read_journal(start + frame_of(record) + record, "journal").replay.header.claimed.ticks;
    };
    constexpr std::size_t stage = 6;
    constexpr std::size_t top_of_score = 15;
    CHECK(ticks_with(stage, 2) == 120);
    CHECK(ticks_with(stage, 0) == 60);
    CHECK(ticks_with(top_of_score, 1) == 60);
}

TEST_CASE_FIXTURE(Session, "a journal that cannot be read is reported and kept") {
    kill();
    replace_file(journals().front(), "not a journal at all");
    REQUIRE(recover().size() == 1);
    CHECK(journals().size() == 1);
}

TEST_CASE_FIXTURE(Session, "only the latest shelf is thinned out, from its oldest") {
    const Replay replay = random_run(5).replay();
    const std::filesystem::path named = folder.store(replay, ReplayCategory::named, "first light");
    const std::filesystem::path record = folder.store(replay, ReplayCategory::records);
    const std::filesystem::path oldest = folder.store(replay, ReplayCategory::latest, "oldest");
    for (const std::filesystem::path& path : {named, record, oldest}) {
        std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) - std::chrono::hours(1));
    }
    for (std::size_t i = 0; i < ReplayFolder::latest_kept; ++i) folder.store(replay, ReplayCategory::latest);

    CHECK(folder.list().size() == ReplayFolder::latest_kept + 2);
    CHECK(std::filesystem::exists(named));
    CHECK(std::filesystem::exists(record));
    CHECK_FALSE(std::filesystem::exists(oldest));
}

TEST_CASE_FIXTURE(Session, "a string of restarts does not push out a long run") {
    const auto store_old = [&](Replay replay) {
        const std::filesystem::path path = folder.store(std::move(replay), ReplayCategory::latest);
        std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) - std::chrono::hours(1));
        return path;
    };
    Recording long_run(shipped_content().gameplay, {.mode = "classic"});
    while (long_run.world().tick() < ReplayFolder::ticks_worth_keeping) long_run.play({});
    const std::filesystem::path kept = store_old(long_run.replay());
    long_run.play({});
    long_run.assist();
    for (std::size_t i = 0; i < ReplayFolder::longest_kept; ++i) store_old(long_run.replay());

    const Replay restart = random_run(5).replay();
    for (std::size_t i = 0; i < ReplayFolder::latest_kept; ++i) folder.store(restart, ReplayCategory::latest);
    CHECK(std::filesystem::exists(kept));
    CHECK(folder.list().size() == ReplayFolder::latest_kept + ReplayFolder::longest_kept);
}

TEST_CASE_FIXTURE(Session, "a long list reads only its first headers, and the others when they are asked for") {
    const std::string bytes = encode_replay(random_run(5).replay());
    for (std::size_t i = 0; i < ReplayFolder::headers_read_at_once + 5; ++i) {
        scratch.write("replays/" + std::to_string(i) + ".replay", bytes);
    }
    std::vector<ReplayFolder::Entry> entries = folder.list();
    CHECK(std::ranges::count_if(entries, [](const auto& entry) { return !entry.header; }) == 5);
    entries.back().read();
    CHECK(entries.back().header.has_value());
}

TEST_CASE_FIXTURE(Session, "a name keeps the letters that a file's name cannot hold, until the file is renamed") {
    const std::filesystem::path path = folder.store(random_run(5).replay(), ReplayCategory::named, "No. 1: best?");
    CHECK(folder.list().front().name() == "No. 1: best?");
    std::filesystem::rename(path, folder.path() / "other.replay");
    CHECK(folder.list().front().name() == "other");
}

TEST_CASE_FIXTURE(Session, "a name never replaces a file, or leads out of the folder") {
    const Replay replay = random_run(5).replay();
    CHECK(folder.store(replay, ReplayCategory::named, "νίκη") == folder.path() / from_utf8("νίκη.replay"));
    CHECK(folder.store(replay, ReplayCategory::named, "νίκη") == folder.path() / from_utf8("νίκη (2).replay"));
    CHECK(folder.store(replay, ReplayCategory::named, "../up").parent_path() == folder.path());
}

TEST_CASE_FIXTURE(Session, "a file that is not a replay is listed last, with the reason") {
    scratch.write("replays/zzz.replay", "junk");
    folder.store(random_run(5).replay(), ReplayCategory::latest);
    REQUIRE(folder.list().size() == 2);
    CHECK(says(folder.list().back().problem, "is not a Turncoat replay"));
}

TEST_CASE("where nothing can be written, the recorder says so and the run goes on") {
    const Scratch scratch;
    Recording recording = random_run(0);
    ReplayWriter writer(ReplayFolder(scratch.write("a-file", "") / "replays"), recording);
    Monkey(1).play(recording, 60);
    writer.follow(recording);
    CHECK_FALSE(writer.store(recording.replay(), ReplayCategory::latest));
    CHECK(says(writer.save_error(), "a-file"));
}
