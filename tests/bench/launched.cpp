#include "bench/launched.hpp"

#include <X11/Xlib.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <thread>

#include "core/error.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;

/// With only the environment that is given, and the display.
pid_t start(std::vector<std::string> command, std::vector<std::string> environment) {
    environment.push_back(std::string("DISPLAY=") + XDisplayName(nullptr));
    if (const char* key = std::getenv("XAUTHORITY")) environment.push_back(std::string("XAUTHORITY=") + key);
    const auto pointers = [](std::vector<std::string>& words) {
        std::vector<char*> all(words.size() + 1);
        for (std::size_t i = 0; i < words.size(); ++i) all[i] = words[i].data();
        return all;
    };
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_WRONLY, 0);
    pid_t process = 0;
    const int failure = posix_spawnp(&process, command[0].c_str(), &quiet, nullptr, pointers(command).data(),
                                     pointers(environment).data());
    posix_spawn_file_actions_destroy(&quiet);
    if (failure != 0) throw Error("cannot start " + command[0]);
    return process;
}

void await(const std::string& what, auto condition) {
    const auto deadline = std::chrono::steady_clock::now() + 1min;
    for (; !condition(); std::this_thread::sleep_for(1ms)) {
        if (std::chrono::steady_clock::now() > deadline) throw Error("gave up waiting for " + what);
    }
}

}  // namespace

void run_to_end(const std::vector<std::string>& command) {
    int status = 0;
    if (waitpid(start(command, {}), &status, 0) < 0 || status != 0) throw Error(command[0] + " failed");
}

struct Launched::Connection {
    std::unique_ptr<::Display, int (*)(::Display*)> display{XOpenDisplay(nullptr), XCloseDisplay};
    Window window = 0;
};

Launched::Launched(std::vector<std::string> command, const Scratch& home) : x_(std::make_unique<Connection>()) {
    ::Display* display = x_->display.get();
    if (!display) throw Error("there is no X server to launch a game on");
    XSelectInput(display, XDefaultRootWindow(display), SubstructureNotifyMask);
    XSync(display, False);

    process_.id =
        start(std::move(command), {"HOME=" + home.path().string(), "SDL_AUDIODRIVER=dummy", "ALSOFT_DRIVERS=null"});
    XEvent event;
    await("a window", [&] { return XCheckTypedEvent(display, MapNotify, &event) != 0; });
    x_->window = event.xmap.window;
}

Launched::~Launched() = default;

Launched::Process::~Process() {
    if (id == 0) return;
    kill(id, SIGKILL);
    waitpid(id, nullptr, 0);
}

std::string Launched::title() const {
    char* name = nullptr;
    XFetchName(x_->display.get(), x_->window, &name);
    const std::unique_ptr<char, int (*)(void*)> owned(name, XFree);
    return name ? name : "";
}

void Launched::await_title(std::string_view start) const {
    await("the title " + std::string(start), [&] { return title().starts_with(start); });
}

void Launched::press(const std::string& key) const {
    waitpid(start({"xdotool", "windowfocus", "--sync", std::to_string(x_->window), "key", key}, {}), nullptr, 0);
}

// It is all that a window manager does to the window itself.
void Launched::minimise() const {
    XUnmapWindow(x_->display.get(), x_->window);
    XSync(x_->display.get(), False);
}

double Launched::peak_mebibytes() const {
    std::ifstream status("/proc/" + std::to_string(process_.id) + "/status");
    double kibibytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:" && status >> kibibytes) return kibibytes / 1024;
    }
    throw Error("the game has ended");
}

double Launched::percent_of_a_core(std::chrono::seconds duration) const {
    const auto used = [this] {
        clockid_t clock = 0;
        timespec time{};
        if (clock_getcpuclockid(process_.id, &clock) != 0 || clock_gettime(clock, &time) != 0)
            throw Error("the game has ended");
        return std::chrono::duration<double>(std::chrono::seconds(time.tv_sec) +
                                             std::chrono::nanoseconds(time.tv_nsec));
    };
    const auto before = used();
    std::this_thread::sleep_for(duration);
    return 100 * (used() - before) / duration;
}

}  // namespace turncoat
