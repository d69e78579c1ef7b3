#include "core/file_lock.hpp"

#include <cerrno>
#include <system_error>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

#include "core/error.hpp"
#include "core/file.hpp"

namespace turncoat {
namespace {

[[noreturn]] void fail(const std::filesystem::path& path, std::error_code cause) {
    throw Error({to_utf8(path)}, "cannot be created: " + cause.message());
}

void create_folder_of(const std::filesystem::path& path) {
    std::error_code error;
    if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
    if (error) fail(path.parent_path(), error);
}

}  // namespace

// Some network disks have no locks. Saving there without one loses less than never saving, so that failure passes.

#ifdef _WIN32

FileLock::FileLock(const std::filesystem::path& path, IfTaken if_taken) {
    create_folder_of(path);
    handle_ = CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                          OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle_ == INVALID_HANDLE_VALUE) fail(path, {static_cast<int>(GetLastError()), std::system_category()});
    OVERLAPPED from_start{};
    const DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (if_taken == IfTaken::give_up ? LOCKFILE_FAIL_IMMEDIATELY : 0);
    if (!LockFileEx(handle_, flags, 0, 1, 0, &from_start)) held_ = GetLastError() != ERROR_LOCK_VIOLATION;
}

FileLock::~FileLock() {
    OVERLAPPED from_start{};
    UnlockFileEx(handle_, 0, 1, 0, &from_start);
    CloseHandle(handle_);
}

#else

FileLock::FileLock(const std::filesystem::path& path, IfTaken if_taken) {
    create_folder_of(path);
    handle_ = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (handle_ < 0) fail(path, {errno, std::generic_category()});
    while (flock(handle_, LOCK_EX | (if_taken == IfTaken::give_up ? LOCK_NB : 0)) != 0) {
        held_ = errno != EWOULDBLOCK;
        if (errno != EINTR) break;
    }
}

FileLock::~FileLock() {
    close(handle_);
}

#endif

}  // namespace turncoat
