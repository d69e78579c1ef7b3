#include "scenes/options/option_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ui/menu.hpp"

namespace turncoat {
namespace {

/// Calls `visit(member, values)` for the option of that name.
void with_option(std::string_view wanted, auto visit) {
    for_each_option([&](std::string_view name, auto member, auto values) {
        if (name == wanted) visit(member, values);
    });
}

struct NamedChoice {
    std::string name;
    std::string title;
};
using NamedChoices = std::vector<NamedChoice>;

NamedChoices choices_of(OneOf values, std::string_view option, const Content& content) {
    NamedChoices choices;
    for (const std::string_view name : values.names) {
        choices.push_back({std::string(name), content.strings[fmt::format("option-choices.{}-{}", option, name)]});
    }
    return choices;
}

// The language is the only option that can be any text.
NamedChoices choices_of(AnyText /*values*/, std::string_view /*option*/, const Content& content) {
    NamedChoices choices{{"", content.strings["option-choices.language-system"]}};
    for (const auto& language : content.languages()) choices.push_back({language.code, language.title});
    return choices;
}

/// A name that is not among them counts as the first.
std::size_t place_among(const NamedChoices& choices, const std::string& name) {
    return static_cast<std::size_t>(std::ranges::find(choices, name, &NamedChoice::name) - choices.begin()) %
           choices.size();
}

// There is one of each of the rest for each kind of option.

OptionValue describe(bool option, OnOrOff /*values*/, std::string_view /*name*/, const Content& content) {
    return {.words = content.strings[option ? "option-choices.on" : "option-choices.off"], .off = !option};
}

OptionValue describe(int option, IntRange values, std::string_view /*name*/, const Content& content) {
    const std::string& form = content.strings[values.exact ? "option-choices.degrees" : "option-choices.percent"];
    OptionValue value{.words = fill_placeholders(form, {{"value", std::to_string(option)}}), .off = option == 0};
    if (!values.exact)
        value.share = static_cast<float>(option - values.least) / static_cast<float>(values.most - values.least);
    return value;
}

OptionValue describe(const std::string& option, auto values, std::string_view name, const Content& content) {
    const NamedChoices choices = choices_of(values, name, content);
    return {choices[place_among(choices, option)].title};
}

void step(bool& option, OnOrOff /*values*/, bool /*forwards*/, std::string_view /*name*/, const Content& /*content*/) {
    option = !option;
}

// A number from the file may lie between two steps.
void step(int& option, IntRange values, bool forwards, std::string_view /*name*/, const Content& /*content*/) {
    const int past_step = (option - values.least) % values.step;
    option += forwards ? values.step - past_step : -(past_step == 0 ? values.step : past_step);
    if (values.exact && option > values.most) option = values.least;
    if (values.exact && option < values.least) option = values.most;
    option = std::clamp(option, values.least, values.most);
}

void step(std::string& option, auto values, bool forwards, std::string_view name, const Content& content) {
    const NamedChoices choices = choices_of(values, name, content);
    option = choices[cycle(place_among(choices, option), choices.size(), !forwards, forwards)].name;
}

}  // namespace

std::optional<OptionValue> value_of_option(const Options& options, std::string_view name, const Content& content) {
    std::optional<OptionValue> value;
    with_option(name, [&](auto member, auto values) { value = describe(options.*member, values, name, content); });
    return value;
}

void step_option(Options& options, std::string_view name, bool forwards, const Content& content) {
    with_option(name, [&](auto member, auto values) { step(options.*member, values, forwards, name, content); });
}

void slide_option(Options& options, std::string_view name, float share) {
    with_option(name, [&](auto member, auto values) {
        if constexpr (std::is_same_v<decltype(values), IntRange>) {
            const int steps = (values.most - values.least) / values.step;
            options.*member =
                values.least + values.step * static_cast<int>(std::lround(share * static_cast<float>(steps)));
        }
    });
}

Options with_defaults(Options options) {
    const Options defaults;
    for_each_option(
        [&](std::string_view /*name*/, auto member, auto /*values*/) { options.*member = defaults.*member; });
    options.controls.clear();
    return options;
}

}  // namespace turncoat
