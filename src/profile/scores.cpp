#include "profile/scores.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace turncoat {
namespace {

bool beats(const Score& a, const Score& b) {
    if (a.assisted != b.assisted) return b.assisted;
    return a.points != b.points ? a.points > b.points : a.ticks < b.ticks;
}

/// Where it would stand among the scores that are as assisted as it is.
std::size_t place_among(std::span<const Score> scores, const Score& score) {
    const auto above = [&score](const Score& other) {
        return other.assisted == score.assisted && !beats(score, other);
    };
    return static_cast<std::size_t>(std::ranges::count_if(scores, above));
}

}  // namespace

std::string today() {
    return local_time().substr(0, std::string_view("YYYY-MM-DD").size());
}

Scores::Scores(std::filesystem::path data_folder)
    : file_(std::move(data_folder /= "scores.toml"), SaveFile::strict(scores_version, read_scores)) {
    rank_stored(file_.text());
}

std::span<const Score> Scores::table(const ScoreTableKey& key) const {
    const auto found = tables_.find(key);
    if (found == tables_.end()) return {};
    return found->second;
}

std::int64_t Scores::best(const ScoreTableKey& key) const {
    const std::span<const Score> scores = table(key);
    return scores.empty() ? 0 : scores.front().points;
}

std::set<int> Scores::rulesets(std::string_view mode, std::string_view mod) const {
    std::set<int> found;
    for (const auto& [key, scores] : tables_) {
        if (key.mode == mode && key.mod == mod) found.insert(key.ruleset);
    }
    return found;
}

std::optional<int> Scores::add(const ScoreTableKey& key, const Score& score) {
    unsaved_.push_back({Change::Kind::add, key, score});
    return save_changes();
}

void Scores::restore(const ScoreTableKey& key, const Score& score) {
    unsaved_.push_back({Change::Kind::restore, key, score});
    save_changes();
}

void Scores::restore(const ScoreTables& tables) {
    for (const auto& [key, scores] : tables) {
        for (const Score& score : scores) unsaved_.push_back({Change::Kind::restore, key, score});
    }
    save();
}

void Scores::rename(const ScoreTableKey& key, const Score& score, const std::string& name) {
    unsaved_.push_back({Change::Kind::rename, key, score, name});
    save_changes();
}

void Scores::remove(const ScoreTableKey& key, const Score& score) {
    unsaved_.push_back({Change::Kind::remove, key, score});
    save_changes();
}

void Scores::move(const std::string& from, const std::string& to) {
    const auto has_room = [&](const auto& table) {
        ScoreTableKey key = table.first;
        return std::exchange(key.mod, to) == from &&
               std::ranges::any_of(table.second, [&](const Score& score) { return would_place(key, score); });
    };
    if (std::ranges::none_of(tables_, has_room)) return;
    unsaved_.push_back({Change::Kind::move, {.mod = from}, {}, to});
    save_changes();
}

void Scores::move_tables(const std::string& from, const std::string& to) {
    for (const auto& [key, moving] : ScoreTables(tables_)) {
        if (key.mod != from) continue;
        ScoreTableKey new_key = key;
        new_key.mod = to;
        std::vector<Score> left = tables_[new_key];
        left.insert(left.end(), moving.begin(), moving.end());
        for (const Score& score : moving) rank(new_key, score);
        for (const Score& placed : tables_[new_key]) left.erase(std::ranges::find(left, placed));
        tables_.erase(key);
        for (const Score& score : left) rank(key, score);
    }
}

void Scores::save() {
    if (!unsaved_.empty()) save_changes();
}

/// Returns the place that the last change won.
std::optional<int> Scores::save_changes() {
    std::optional<int> place;
    const bool saved = file_.update([&](std::string_view stored) {
        // Starting from the file and not from memory keeps what another copy of the game has added.
        rank_stored(stored);
        for (const Change& change : unsaved_) place = apply(change);
        return write_scores(tables_);
    });
    if (saved) unsaved_.clear();
    return place;
}

std::optional<int> Scores::apply(const Change& change) {
    const Score& score = change.score;
    if (change.kind == Change::Kind::add) return rank(change.key, score);
    if (change.kind == Change::Kind::move) {
        move_tables(change.key.mod, change.name);
        return std::nullopt;
    }

    // By what it holds, since its place may have changed. Of two that are alike, the later stands lower.
    const auto same_run = [&](const Score& other) {
        if (change.kind != Change::Kind::restore) return other == score;
        return other.points == score.points && other.ticks == score.ticks && other.date == score.date;
    };
    if (const auto table = tables_.find(change.key); table != tables_.end()) {
        const auto found = std::find_if(table->second.rbegin(), table->second.rend(), same_run);
        if (found != table->second.rend()) {
            if (change.kind == Change::Kind::rename) found->name = change.name;
            if (found->replay.empty()) found->replay = score.replay;
            if (change.kind == Change::Kind::remove) table->second.erase(std::next(found).base());
            return std::nullopt;
        }
    }
    return change.kind == Change::Kind::restore ? rank(change.key, score) : std::nullopt;
}

bool Scores::would_place(const ScoreTableKey& key, const Score& score) const {
    return place_among(table(key), score) < places;
}

const Score* Scores::with_replay(std::string_view replay) const {
    for (const auto& [key, scores] : tables_) {
        const auto found = std::ranges::find(scores, replay, &Score::replay);
        if (found != scores.end()) return &*found;
    }
    return nullptr;
}

// Each score is ranked afresh, since a file that was edited by hand may be out of order.
void Scores::rank_stored(std::string_view text) {
    tables_.clear();
    for (const auto& [key, scores] : read_scores(text, {})) {
        for (const Score& score : scores) rank(key, score);
    }
}

std::optional<int> Scores::rank(const ScoreTableKey& key, const Score& score) {
    std::vector<Score>& scores = tables_[key];
    const std::size_t place = place_among(scores, score);
    if (place >= places) return std::nullopt;

    const auto entered = scores.insert(std::ranges::upper_bound(scores, score, beats), score);
    const auto pushed_out = entered + static_cast<std::ptrdiff_t>(
                                          std::min(places - place, static_cast<std::size_t>(scores.end() - entered)));
    if (pushed_out != scores.end() && pushed_out->assisted == score.assisted) scores.erase(pushed_out);
    return static_cast<int>(place);
}

}  // namespace turncoat
