// Keeps other copies of the game away from a file while this one changes it.
#pragma once

#include <filesystem>

namespace turncoat {

/// The system holds the lock and drops it when the process ends, so a crash never leaves a file locked.
class FileLock {
public:
    /// Creates the lock file and its folder, and waits for its turn. Throws an Error if they cannot be made.
    explicit FileLock(const std::filesystem::path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
#ifdef _WIN32
    void* handle_;
#else
    int handle_;
#endif
};

}  // namespace turncoat
