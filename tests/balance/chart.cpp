#include <fmt/format.h>

#include <algorithm>

#include "balance/report.hpp"

namespace turncoat::balance {
namespace {

constexpr double page_width = 1120;
constexpr double margin = 20;
constexpr double row_height = 16;
constexpr double difficulty_x = 165;
constexpr double clears_x = 225;
constexpr double deaths_x = 320;
constexpr double score_x = 415;
constexpr double bar_width = 55;
constexpr double map_x = 550;
constexpr double map_width = 490;

constexpr std::string_view pale = "#eef1f5";
constexpr std::string_view attack_tint = "#e4dcf4";
constexpr std::string_view green = "#2e9e6b";
constexpr std::string_view red = "#e0483e";
constexpr std::string_view blue = "#3b7dd8";

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        const bool special = letter == '<' || letter == '>' || letter == '&';
        safe += special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
    }
    return safe;
}

// Draws down the page, one chapter under another.
class Chart {
public:
    explicit Chart(const Strings& strings) : strings_(&strings) {}

    void add(const Chapter& chapter) {
        y_ += 2 * row_height;
        text(margin, chapter.title, R"( font-size="17" font-weight="bold")");
        if (!chapter.sections.empty()) {
            text(map_x, "Where the deaths fall, over all seeds: ten seconds or one named attack to a column");
            y_ += 4 * row_height;
        }
        y_ += 1.5 * row_height;
        add_headings(chapter);

        double most_deaths = 1;
        double best_score = 1;
        for (const Series& series : chapter.rows) {
            most_deaths = std::max(most_deaths, Summary(series).deaths);
            best_score = std::max(best_score, Summary(series).score);
        }
        std::string flier;
        for (const Series& series : chapter.rows) {
            y_ += row_height;
            if (flier != chapter.flier_of(series)) {
                flier = chapter.flier_of(series);
                y_ += row_height / 2;
                text(margin, flier, R"( font-weight="bold")");
            }
            const Summary sum(series);
            text(difficulty_x, series.options.difficulty);
            bar(clears_x, 1.0 * sum.clears / sum.flights, green, fmt::format("{}/{}", sum.clears, sum.flights));
            bar(deaths_x, sum.deaths / most_deaths, red, fmt::format("{:.1f}", sum.deaths));
            bar(score_x, sum.score / best_score, blue, strings_->number(std::llround(sum.score)));
            add_deaths(chapter, series);
        }
        y_ += row_height;
    }

    std::string svg() const {
        return fmt::format(
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
            R"(font-family="sans-serif" font-size="11" fill="#1d2733">{2}<rect width="{0}" height="{1}" fill="#fff"/>)"
            "{2}{3}</svg>{2}",
            page_width, y_, '\n', body_);
    }

private:
    static double column_width(const Chapter& chapter) {
        return map_width / static_cast<double>(chapter.sections.size());
    }

    void add_headings(const Chapter& chapter) {
        text(clears_x, "clears");
        text(deaths_x, "mean deaths");
        text(score_x, "mean score");
        for (std::size_t i = 0; i < chapter.sections.size(); ++i) {
            const Section& section = chapter.sections[i];
            const double x = map_x + (static_cast<double>(i) + 0.6) * column_width(chapter);
            text(x, section.title,
                 fmt::format(R"svg( transform="rotate(-45 {:.1f} {:.1f})"{})svg", x, y_,
                             section.start.attack ? R"( fill="#5b3fa0")" : ""));
        }
    }

    void add_deaths(const Chapter& chapter, const Series& series) {
        const std::vector<int> counts = chapter.deaths_by_section(series);
        for (std::size_t i = 0; i < counts.size(); ++i) {
            const double column = column_width(chapter);
            const double x = map_x + static_cast<double>(i) * column;
            box(x, column - 1, chapter.sections[i].start.attack ? attack_tint : pale);
            if (counts[i] == 0) continue;
            // Full strength is a death on every seed.
            const double share = std::min(counts[i] / static_cast<double>(series.flights.size()), 1.0);
            box(x, column - 1, red, 0.2 + 0.7 * share);
            text(x + (column - 1) / 2, fmt::to_string(counts[i]), R"( text-anchor="middle")");
        }
    }

    void bar(double x, double share, std::string_view colour, std::string_view label) {
        box(x, bar_width, pale);
        if (share > 0) box(x, bar_width * share, colour);
        text(x + bar_width + 4, label);
    }

    void box(double x, double length, std::string_view colour, double opacity = 1) {
        body_ +=
            fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{}" fill="{}"{}/>)", x, y_ - 11.5, length,
                        row_height - 1, colour, opacity < 1 ? fmt::format(R"( fill-opacity="{:.2f}")", opacity) : "");
        body_ += '\n';
    }

    void text(double x, std::string_view words, std::string_view attributes = {}) {
        body_ += fmt::format(R"(<text x="{:.1f}" y="{:.1f}"{}>{}</text>)", x, y_, attributes, escaped(words));
        body_ += '\n';
    }

    const Strings* strings_;
    std::string body_;
    double y_ = 0;  ///< The baseline of the row being drawn.
};

}  // namespace

std::string write_chart(const Content& content, std::span<const Series> all) {
    Chart chart(content.strings);
    for (const Chapter& chapter : chapters_of(content, all)) chart.add(chapter);
    return chart.svg();
}

}  // namespace turncoat::balance
