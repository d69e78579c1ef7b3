// Which form of a word goes with a number, by the rules that Unicode's CLDR gives for whole numbers.
#pragma once

#include <cstddef>
#include <string_view>

namespace turncoat {

/// How many forms a string gives for that language code: one and other, or one, few and many.
std::size_t plural_forms(std::string_view language);

/// From 0. Only the digits of `number` count, so its thousands may be grouped.
std::size_t plural_form(std::string_view language, std::string_view number);

}  // namespace turncoat
