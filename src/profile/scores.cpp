#include "profile/scores.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "profile/score_format.hpp"

namespace turncoat {
namespace {

bool beats(const Score& a, const Score& b) {
    return a.points != b.points ? a.points > b.points : a.ticks < b.ticks;
}

}  // namespace

std::string today() {
    return local_time().substr(0, std::string_view("YYYY-MM-DD").size());
}

Scores::Scores(std::filesystem::path data_folder)
    : file_(std::move(data_folder /= "scores.toml"), scores_version, read_scores) {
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

std::optional<int> Scores::add(const ScoreTableKey& key, const Score& score) {
    return save({key, score});
}

void Scores::rename(const ScoreTableKey& key, const Score& score, const std::string& name) {
    save({key, score, name});
}

std::optional<int> Scores::save(Change change) {
    std::optional<int> place;
    const bool saved = file_.update([&](std::string_view stored) {
        // Starting from the file and not from memory keeps what another copy of the game has added.
        rank_stored(stored);
        for (const Change& earlier : unsaved_) apply(earlier);
        place = apply(change);
        return write_scores(tables_);
    });

    if (saved) {
        unsaved_.clear();
    } else {
        unsaved_.push_back(std::move(change));
    }
    return place;
}

std::optional<int> Scores::apply(const Change& change) {
    if (!change.name) return rank(change.key, change.score);

    // By all that it holds, since its place may have changed. Of two that are alike, the later stands lower.
    if (const auto table = tables_.find(change.key); table != tables_.end()) {
        const auto found = std::find(table->second.rbegin(), table->second.rend(), change.score);
        if (found != table->second.rend()) found->name = *change.name;
    }
    return std::nullopt;
}

bool Scores::would_place(const ScoreTableKey& key, const Score& score) const {
    const std::span<const Score> scores = table(key);
    return scores.size() < places || beats(score, scores.back());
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
    const auto place = std::ranges::upper_bound(scores, score, beats) - scores.begin();
    if (std::cmp_greater_equal(place, places)) return std::nullopt;

    scores.insert(scores.begin() + place, score);
    if (scores.size() > places) scores.pop_back();
    return static_cast<int>(place);
}

}  // namespace turncoat
