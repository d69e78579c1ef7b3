#include "scenes/practice/practice_results.hpp"

#include "platform/input/input_system.hpp"
#include "scenes/practice/practice_catalog.hpp"

namespace turncoat {
namespace {

// Hands are still dodging and firing. The restart key, which nobody presses by accident, does not wait.
constexpr int attempt_deaf_ticks = 20;

std::string_view outcome_of(const World& world) {
    if (world.result == Result::lost) return "lost";
    const auto events = world.events();
    if (!world.run().attack || std::ranges::count(events, EventKind::attack_cleared, &Event::kind) > 0)
        return "cleared";
    // A boss that outlasts its last attack is worth nothing.
    return world.boss() != nullptr && world.boss()->worthless ? "outlasted" : "beaten";
}

}  // namespace

PracticeResults::PracticeResults(const Services& services, Screen& screen, const Run& run)
    : services_(&services), panel_(screen["debrief"]), menu_(screen), best_before_(record(run).best_ticks) {}

AttackRecord PracticeResults::record(const Run& run) const {
    return run.attack ? record_of(services_->progress(), run.attack->plan(), *run.difficulty) : AttackRecord{};
}

void PracticeResults::open(const Recording& recording) {
    const Strings& strings = services_->content.strings;
    const World& world = recording.world();
    const std::string_view outcome = outcome_of(world);
    const AttackRecord now = record(world.run());
    panel_.show();
    panel_["outcome"].show_only(outcome);
    panel_["exercise"].fill(exercise_title(services_->content, world.run()));

    std::string_view remark = outcome;
    if (world.run().attack) {
        const std::int64_t ticks = std::max<std::int64_t>(0, world.tick() - lead_in_of_lone_attack(world.rules()));
        panel_["figure"].fill(exact_time(strings, ticks));
        panel_["record"].fill(record_line(strings, now));
        if (outcome == "cleared" && recording.header().assisted) remark = "no-record";
        if (now.best_ticks != best_before_) remark = "new-best";
    } else {
        panel_["figure"].fill(strings.number(world.stats.score));
        panel_["record"].fill(fill_placeholders(
            strings["debrief.tally"],
            {{"turned", strings.number(world.stats.turned)}, {"deaths", strings.number(world.stats.deaths)}}));
    }
    best_before_ = now.best_ticks;
    panel_["remarks"].show_only(remark);

    menu_.select("retry");
    deaf_.start(attempt_deaf_ticks);
    services_->devices.suppress_held();
}

std::string_view PracticeResults::update(const MenuInput& input) {
    panel_["retry-shortcut"].fill(services_->devices.label(Action::restart));
    panel_["rewind-key"].fill(services_->devices.label(Action::rewind));
    // Nor is the finger that was flying a click, whenever it is lifted.
    if (deaf_.running() && input.pointer.held) deaf_.extend_to(3);
    deaf_.tick();
    const std::string_view chosen = menu_.update(deaf_.running() ? MenuInput{} : input);
    return input.pause ? "choose" : chosen;
}

}  // namespace turncoat
