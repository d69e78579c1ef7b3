// A game that runs as a process of its own on the X server, watched and worked from outside.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "support/scratch.hpp"

namespace turncoat {

/// Throws an Error if it fails. What it prints is thrown away.
void run_to_end(const std::vector<std::string>& command);

class Launched {
public:
    /// Returns once its window is visible. It mixes sound that nobody hears, and keeps its files in `home`.
    Launched(std::vector<std::string> command, const Scratch& home);
    Launched(const Launched&) = delete;
    Launched& operator=(const Launched&) = delete;
    ~Launched();

    /// Throws an Error if the window's title does not begin so within a minute.
    void await_title(std::string_view start) const;

    void press(const std::string& key) const;
    void minimise() const;

    double peak_mebibytes() const;

    /// Waits that long, and returns how much of one core all its threads took meanwhile.
    double percent_of_a_core(std::chrono::seconds duration) const;

private:
    struct Connection;

    /// A member of its own, so that the game ends even if no window ever comes.
    struct Process {
        ~Process();
        pid_t id = 0;
    };

    std::string title() const;

    std::unique_ptr<Connection> x_;
    Process process_;
};

}  // namespace turncoat
