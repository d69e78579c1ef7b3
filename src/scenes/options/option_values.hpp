// How an option of any kind is put into words and changed, given its name. Other names change nothing.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "content/content.hpp"
#include "profile/options.hpp"

namespace turncoat {

struct OptionValue {
    std::string words;
    std::optional<float> share{};  ///< How far along its slider it is, if it has one.
    bool off = false;
};

/// Nothing if there is no such option.
std::optional<OptionValue> value_of_option(const Options& options, std::string_view name, const Content& content);

/// To the next value or the one before. Choices go round, and a slider stops at its ends.
void step_option(Options& options, std::string_view name, bool forwards, const Content& content);

/// To the step that is nearest to that place on its slider.
void slide_option(Options& options, std::string_view name, float share);

/// With every option and control at its default. The name, the window's place and the last launch are kept.
Options with_defaults(Options options);

}  // namespace turncoat
