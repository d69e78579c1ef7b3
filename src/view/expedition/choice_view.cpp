#include "view/expedition/choice_view.hpp"

#include "platform/input/input_system.hpp"
#include "ui/display_names.hpp"
#include "view/expedition/fleet_strips.hpp"

namespace turncoat {

ChoiceView::ChoiceView(const Services& services, TexturePool::Scope& textures, const ExpeditionArt& art,
                       bool for_player)
    : services_(&services),
      art_(&art),
      for_player_(for_player),
      screen_(services.content.screen("choice"), textures, services.audio),
      chart_(services.content, screen_["chart"], art),
      list_(screen_["rows"]),
      prompts_(find_prompts(screen_.root())) {}

void ChoiceView::observe(const World& world) {
    const Choice* choice = world.choice();
    if (!choice && !asked_at_) return;
    const bool route = choice != nullptr && choice->question == Question::route;
    screen_["chart"].show(route);
    screen_["cards"].show(choice != nullptr && !route);
    screen_["footer"].show(choice != nullptr && for_player_);
    if (!choice) {
        asked_at_.reset();
        screen_.update();
        return;
    }

    list_.set_count(choice->options.size());
    const bool fresh = std::exchange(asked_at_, choice->asked_at) != choice->asked_at;
    if (fresh || choice->closing.running()) {
        list_.select(choice->answer);
        if (route) chart_.take_in_hand(choice->options[choice->answer].stop);
    }
    for (const auto& [text, action] : prompts_) text.fill(services_->devices.label(action));
    if (route) {
        chart_.show(world);
    } else {
        show_page(world);
    }
    screen_.update();
}

std::optional<std::size_t> ChoiceView::respond(const MenuInput& input, const World& world) {
    const Choice& choice = *world.choice();
    if (choice.closing.running()) return std::nullopt;
    std::optional<std::size_t> chosen;
    if (choice.question == Question::route) {
        chosen = chart_.respond(input, *world.expedition());
    } else if (list_.update(with_scroll_arrows(input, screen_["cards"]))) {
        chosen = list_.index();
    }
    if (!choice.listening()) return std::nullopt;
    if (chosen) screen_["menu-confirm"].play();
    return chosen;
}

void ChoiceView::show_page(const World& world) {
    // In the order of Question.
    constexpr std::array questions{"", "", "upgrade", "", "dock", "dismissal", "trade"};
    const Content& content = services_->content;
    const Expedition& expedition = *world.expedition();
    const Choice& choice = expedition.choice;
    const WidgetRef page = screen_["cards"];
    const std::string_view question = questions.at(static_cast<std::size_t>(choice.question));
    const Signal* signal = choice.question == Question::signal ? expedition.here().signal : nullptr;
    const bool pictured = signal != nullptr || choice.question == Question::dock;

    page["heading"]["title"].fill(signal ? title_in(content, "signals", signal->name)
                                         : title_in(content, "questions", question));
    page["story"].fill(fill_placeholders(
        signal ? note_on(content, "signal-scenes", signal->name) : note_on(content, "question-notes", question),
        {{"value", content.strings.number(expedition.rules->cash_for_reroll)}}));
    art_->put(page["picture"], pictured ? art_->scene(signal ? signal->name : question) : SpriteDef{});
    page["standing"].show(!pictured);
    show_allies(page["allies"], world, *art_);
    show_classes(page["classes"], expedition, *art_);
    show_boons(page["boons"], expedition, *art_);

    std::vector<Card> cards;
    cards.reserve(choice.options.size());
    for (const Option& option : choice.options) {
        cards.push_back(card_for(option, world));
        cards.back().dim = choice.closing.running() && cards.size() - 1 != choice.answer;
    }
    show_cards(list_, page, cards, *art_);
}

Card ChoiceView::card_for(const Option& option, const World& world) const {
    const Content& content = services_->content;
    const CardMaker cards{content, *world.expedition()->rules, *art_};
    if (option.boon) return cards.of(*option.boon);
    if (const auto* ally = world.objects.find<Ship>(option.ally))
        return cards.of(FleetEntry{&ally->hull(), ally->rank});

    // In the order of Option::Kind.
    constexpr std::array names{"", "", "reroll", "pass", "repair", "dismiss", "trade", "", "", "back"};
    const std::string_view name = names.at(static_cast<std::size_t>(option.kind));
    return {art_->token(option.kind == Option::Kind::back ? "dock" : name),
            std::string(title_in(content, "answers", name)),
            fill_placeholders(note_on(content, "answer-notes", name),
                              {{"value", std::to_string(world.expedition()->rerolls)}})};
}

}  // namespace turncoat
