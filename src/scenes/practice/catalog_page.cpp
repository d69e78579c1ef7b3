#include "scenes/practice/catalog_page.hpp"

#include "scenes/neighbour.hpp"
#include "ui/display_names.hpp"

namespace turncoat {
namespace {

std::string attack_of(const PracticeEntry& exercise) {
    return exercise.attack ? exercise.attack->plan().name : "";
}

// A secret stage is not listed until it has been reached.
std::vector<std::size_t> known_stages(const Run& run, const Progress& progress) {
    std::vector<std::size_t> known;
    for (std::size_t i = 0; i < run.mode->stages.size(); ++i) {
        const StageDef& stage = *run.mode->stages[i];
        if (stage.secret == 0 || i == 0 || i == run.first_stage || progress.stages.contains(stage.name))
            known.push_back(i);
    }
    return known;
}

std::size_t place_among_known(const Run& run, std::span<const std::size_t> known) {
    return static_cast<std::size_t>(std::ranges::find(known, run.first_stage) - known.begin());
}

}  // namespace

CatalogPage::CatalogPage(const Services& services, Screen& screen, RunOptions& options)
    : services_(&services), screen_(&screen), options_(&options), page_(screen["exercises"]), list_(page_["rows"]) {
    read_stage();
}

void CatalogPage::read_stage() {
    const std::string wanted = std::exchange(options_->attack, {});
    exercises_ = exercises_of(*services_->content.gameplay.definitions, run(), services_->progress());
    const auto found = std::ranges::find(exercises_, wanted, attack_of);
    list_.set_count(exercises_.size());
    list_.select(found == exercises_.end() ? 0 : static_cast<std::size_t>(found - exercises_.begin()));
    options_->attack = attack_of(in_hand());
}

bool CatalogPage::update(const MenuInput& input) {
    if (input.left != input.right || input.extra) (*screen_)["menu-move"].play();
    if (input.extra) change_difficulty(true);
    if (input.left != input.right) {
        const Run now = run();
        const std::vector<std::size_t> known = known_stages(now, services_->progress());
        options_->stage = static_cast<int>(neighbour_among(known, now.first_stage, input.right)) + 1;
        read_stage();
    }
    const bool chosen = list_.update(input);
    options_->attack = attack_of(in_hand());
    if (chosen) (*screen_)[in_hand().open ? "menu-confirm" : "menu-back"].play();
    return chosen && in_hand().open;
}

void CatalogPage::show() const {
    const Content& content = services_->content;
    const Run now = run();
    const bool reached = exercises_.front().open;
    const std::vector<std::size_t> known = known_stages(now, services_->progress());
    page_["stage-number"].fill({{"number", std::to_string(place_among_known(now, known) + 1)},
                                {"count", std::to_string(known.size())},
                                {"difficulty", title_of(content, *now.difficulty)}});
    page_["stage-name"].change(reached ? title_of(content, *now.mode->stages[now.first_stage])
                                       : content.strings["practice.unreached"]);
    page_["more-above"].show(list_.more_above());
    page_["more-below"].show(list_.more_below());
    page_["exercise-blurb"].fill(blurb());
    list_.show([&](const WidgetRef& row, std::size_t index) {
        row["lit"].show(index == list_.index());
        fill_row(row, exercises_[index], now);
    });
}

void CatalogPage::fill_row(const WidgetRef& row, const PracticeEntry& exercise, const Run& run) const {
    const Content& content = services_->content;
    row["name"].show(exercise.open);
    row["locked"].show(!exercise.open);
    row["record"].show(exercise.open && exercise.attack);
    row["name"].fill(exercise.attack ? title_of(content, exercise.attack->plan()) : content.strings["practice.whole"]);
    if (!exercise.attack) return;

    const AttackRecord record = record_of(services_->progress(), exercise.attack->plan(), *run.difficulty);
    row["mastered"].show(record.clears > 0);
    row["tries"].fill(content.strings.number(record.tries));
    row["clears"].fill(content.strings.number(record.clears));
    row["best"].fill(best_time(content.strings, record));
}

std::string CatalogPage::blurb() const {
    const Content& content = services_->content;
    const std::optional<BossAttackRef>& attack = in_hand().attack;
    if (!in_hand().open) return content.strings["practice.how-to-reach"];
    if (!attack) return content.strings["practice.whole-blurb"];
    return fill_placeholders(content.strings["practice.whose"],
                             {{"boss", title_of(content, *attack->boss)},
                              {"number", std::to_string(attack->number + 1)},
                              {"count", std::to_string(attack->boss->attacks.size())}});
}

bool CatalogPage::change_difficulty(bool forward) {
    const std::vector<std::string> names = names_of(services_->content.gameplay.definitions->difficulties);
    const std::string attack = options_->attack;
    options_->difficulty = neighbour_among(names, options_->difficulty, forward);
    read_stage();
    return options_->attack == attack;
}

}  // namespace turncoat
