#include "platform/console.hpp"

#include "platform/sdl.hpp"

#ifdef _WIN32
#include <windows.h>
// It needs the one above.
#include <shellapi.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#endif

namespace turncoat {

#ifdef _WIN32

// The narrow arguments are UTF-8 only from the Windows 10 of 2019, which is the first to heed the manifest.
std::vector<std::string> arguments_of(int /*argc*/, char** /*argv*/) {
    int count = 0;
    const Owned<wchar_t*, LocalFree> words(CommandLineToArgvW(GetCommandLineW(), &count));
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) {
        const std::u8string word = std::filesystem::path(words.get()[i]).u8string();
        arguments.emplace_back(word.begin(), word.end());
    }
    return arguments;
}

bool connect_to_console() {
    // Asked first, because attaching changes the answers.
    const auto redirected = [](DWORD stream) {
        const DWORD type = GetFileType(GetStdHandle(stream));
        return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
    };
    const bool out = redirected(STD_OUTPUT_HANDLE);
    const bool err = redirected(STD_ERROR_HANDLE);
    if (!AttachConsole(ATTACH_PARENT_PROCESS))
        return err || GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_CHAR;

    // The console outlives the game, and gets its own code page back.
    static const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(code_page); });
    // Buffered, so that the bytes of a letter reach the console together.
    const auto connect = [](std::FILE* stream) {
        if (std::freopen("CONOUT$", "w", stream)) std::setvbuf(stream, nullptr, _IOFBF, BUFSIZ);
    };
    if (!out) connect(stdout);
    if (!err) connect(stderr);
    return true;
}

#else

std::vector<std::string> arguments_of(int argc, char** argv) {
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

bool connect_to_console() {
    return true;
}

#endif

void show_error_box(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Turncoat", message.c_str(), nullptr);
}

}  // namespace turncoat
