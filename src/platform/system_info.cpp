#include "platform/system_info.hpp"

#include "core/file.hpp"
#include "platform/sdl.hpp"

namespace turncoat {

std::filesystem::path executable_folder() {
    const Owned<char, SDL_free> folder(SDL_GetBasePath());
    if (!folder) throw Error(with_sdl_reason("cannot tell where the program is"));
    return from_utf8(folder.get());
}

std::vector<std::string> system_languages() {
    std::vector<std::string> codes;
    const Owned<SDL_Locale, SDL_free> locales(SDL_GetPreferredLocales());
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr; ++locale) {
        std::string& code = codes.emplace_back(locale->language);
        if (locale->country) code.append("_").append(locale->country);
    }
    return codes;
}

std::string clipboard_text() {
    const Owned<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void copy_to_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

}  // namespace turncoat
