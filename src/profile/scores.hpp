// The high-score tables, kept in scores.toml.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "profile/save_file.hpp"
#include "profile/score.hpp"

namespace turncoat {

/// The local date, as YYYY-MM-DD.
std::string today();

/// Never throws: when the disk fails, the tables carry on in memory and `save_error()` says why.
class Scores {
public:
    /// Assisted runs are ranked apart, with as many places again, so that neither kind displaces the other.
    static constexpr std::size_t places = 10;

    /// Creates neither the folder nor the file until a score is added.
    explicit Scores(std::filesystem::path data_folder);

    /// The unassisted runs and then the assisted, each best first: more points, then fewer ticks, then the earlier run.
    /// Valid until the next change.
    std::span<const Score> table(const ScoreTableKey& key) const;

    /// The points in first place, or 0 for an empty table.
    std::int64_t best(const ScoreTableKey& key) const;

    /// Those under which that mode of that mod has any score.
    std::set<int> rulesets(std::string_view mode, std::string_view mod) const;

    bool would_place(const ScoreTableKey& key, const Score& score) const;

    /// Ranks the score and saves. Returns its place from 0 among its own kind, or nothing if it misses the table.
    std::optional<int> add(const ScoreTableKey& key, const Score& score);

    /// Adds a score that may have been added before. If it was, that one gains the replay if it has none.
    void restore(const ScoreTableKey& key, const Score& score);
    void restore(const ScoreTables& tables);

    /// Gives a name to a score that was added, wherever it now stands, and saves. One that has since been pushed out
    /// of its table stays out.
    void rename(const ScoreTableKey& key, const Score& score, const std::string& name);

    /// Takes out a score that was added, and saves.
    void remove(const ScoreTableKey& key, const Score& score);

    /// Ranks one mod's scores among another's, and saves. Those for which a table has no room stay under `from`.
    void move(const std::string& from, const std::string& to);

    /// Writes any change that could not be saved before.
    void save();

    /// Whether a change is only in memory, because the disk refused it.
    bool awaits_disk() const { return !unsaved_.empty() && save_error() == SaveError::not_saved; }

    /// The score that names this replay, or null.
    const Score* with_replay(std::string_view replay) const;

    /// What went wrong in loading, or in the latest change.
    SaveError save_error() const { return file_.save_error(); }
    /// The file and the cause, for standard error.
    const std::string& error_detail() const { return file_.error_detail(); }

private:
    struct Change {
        enum class Kind : std::uint8_t { add, restore, rename, remove, move };

        Kind kind;
        ScoreTableKey key;
        Score score;
        std::string name{};
    };

    std::optional<int> save_changes();
    std::optional<int> apply(const Change& change);
    void move_tables(const std::string& from, const std::string& to);
    void rank_stored(std::string_view text);
    std::optional<int> rank(const ScoreTableKey& key, const Score& score);

    SaveFile file_;
    ScoreTables tables_;
    std::vector<Change> unsaved_;  ///< Tried again with each later change.
};

}  // namespace turncoat
