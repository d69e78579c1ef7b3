// Keeps other copies of the game away from a file while this one changes it.
#pragma once

#include <filesystem>

namespace turncoat {

/// The system holds the lock and drops it when the process ends, so a crash never leaves a file locked.
class FileLock {
public:
    enum class IfTaken : bool { wait, give_up };

    /// Creates the lock file and its folder. Throws an Error if they cannot be made.
    explicit FileLock(const std::filesystem::path& path, IfTaken if_taken = IfTaken::wait);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    /// False only if it gave up.
    bool held() const { return held_; }

private:
    bool held_ = true;
#ifdef _WIN32
    void* handle_;
#else
    int handle_;
#endif
};

}  // namespace turncoat
