#include "profile/score_and_progress.hpp"

#include <fmt/format.h>

#include "profile/save_file.hpp"

namespace turncoat {

std::string write_earnings(ScoreAndProgress earnings) {
    std::erase_if(earnings.progress.turned, [](const auto& entry) { return entry.second <= 0; });
    ScoreTables tables{{earnings.table, {}}};
    if (earnings.score) tables[earnings.table].push_back(*earnings.score);
    return fmt::format("version = 1\n{}{}[end]\n", write_scores(tables),
                       write_progress({{earnings.table.mod, earnings.progress}}));
}

ScoreAndProgress read_earnings(std::string_view text, const std::string& file) {
    ScoreAndProgress earnings;
    const auto read = [&earnings](std::string_view toml, const std::string& name) {
        for (const auto& [table, scores] : read_scores(toml, name)) {
            earnings.table = table;
            if (!scores.empty()) earnings.score = scores.front();
        }
        earnings.progress = read_progress(toml, name)[earnings.table.mod];
    };
    SaveFile::strict(1, read).verify(text, file);
    return earnings;
}

}  // namespace turncoat
