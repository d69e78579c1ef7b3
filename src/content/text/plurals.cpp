#include "content/text/plurals.hpp"

#include <algorithm>
#include <initializer_list>

namespace turncoat {
namespace {

bool speaks(std::string_view language, std::initializer_list<std::string_view> codes) {
    return std::ranges::count(codes, language.substr(0, language.find_first_of("_-"))) > 0;
}

}  // namespace

std::size_t plural_forms(std::string_view language) {
    return speaks(language, {"be", "cs", "pl", "ru", "sk", "uk"}) ? 3 : 2;
}

std::size_t plural_form(std::string_view language, std::string_view number) {
    int last_two = 0;
    bool large = false;
    for (const char digit : number) {
        if (digit < '0' || digit > '9') continue;
        large = large || last_two >= 10;
        last_two = last_two % 10 * 10 + (digit - '0');
    }
    const bool one = !large && last_two == 1;
    if (plural_forms(language) == 2) return one || (!large && last_two == 0 && speaks(language, {"fr", "pt"})) ? 0 : 1;

    const int last = last_two % 10;
    const bool teen = last_two / 10 == 1;
    if (one || (last == 1 && !teen && speaks(language, {"be", "ru", "uk"}))) return 0;
    if (speaks(language, {"cs", "sk"}) && (large || last_two > 4)) return 2;
    return last >= 2 && last <= 4 && !teen ? 1 : 2;
}

}  // namespace turncoat
