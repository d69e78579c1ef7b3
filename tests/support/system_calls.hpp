// Stops a piece of work at each of its system calls, to see what a kill there would leave on disk. Linux only.
#pragma once

#include <doctest/doctest.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <functional>
#include <map>
#include <set>

#include "core/file.hpp"

namespace turncoat {

/// The bytes of each file, by its path within the folder.
using FolderContents = std::map<std::string, std::string>;

inline FolderContents contents_of(const std::filesystem::path& folder) {
    FolderContents contents;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) contents[to_utf8(entry.path().lexically_relative(folder))] = read_file(entry);
    }
    return contents;
}

/// Does the work in a child process, and calls `stopped` with the number of each system call that it is about to make.
inline void trace_system_calls(const std::function<void()>& work, const std::function<void(long call)>& stopped) {
    const pid_t child = fork();
    if (child == 0) {
        if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0) _exit(1);
        std::raise(SIGSTOP);
        work();
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    ptrace(PTRACE_SETOPTIONS, child, nullptr, PTRACE_O_TRACESYSGOOD | PTRACE_O_EXITKILL);
    while (WIFSTOPPED(status)) {
        __ptrace_syscall_info info{};
        ptrace(PTRACE_GET_SYSCALL_INFO, child, sizeof info, &info);
        if (info.op == PTRACE_SYSCALL_INFO_ENTRY) stopped(static_cast<long>(info.entry.nr));
        ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
        waitpid(child, &status, 0);
    }
    REQUIRE(status == 0);
}

/// Each state that the folder passes through during the work, which is done in a child process.
inline std::set<FolderContents> leavings_of(const std::filesystem::path& folder, const std::function<void()>& work) {
    std::set<FolderContents> leavings;
    trace_system_calls(work, [&](long /*call*/) { leavings.insert(contents_of(folder)); });
    return leavings;
}

}  // namespace turncoat
