#include "platform/locale.hpp"

#include "platform/sdl.hpp"

namespace turncoat {

std::vector<std::string> system_languages() {
    std::vector<std::string> codes;
    const Owned<SDL_Locale, SDL_free> locales(SDL_GetPreferredLocales());
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr; ++locale) {
        std::string& code = codes.emplace_back(locale->language);
        if (locale->country) code.append("_").append(locale->country);
    }
    return codes;
}

}  // namespace turncoat
