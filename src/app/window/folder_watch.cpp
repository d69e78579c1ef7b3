#include "app/window/folder_watch.hpp"

#include <utility>

#include "core/file.hpp"
#include "core/name.hpp"

namespace turncoat {

FolderWatch::FolderWatch(std::filesystem::path folder, Depth depth)
    : folder_(std::move(folder)), depth_(depth), reported_(survey()), last_seen_(reported_) {}

bool FolderWatch::changed(std::chrono::nanoseconds now) {
    if (now < next_look_) return false;
    next_look_ = now + interval;
    const std::uint64_t seen = survey();
    const bool settled = std::exchange(last_seen_, seen) == seen;
    return settled && std::exchange(reported_, seen) != seen;
}

std::uint64_t FolderWatch::survey() const {
    namespace fs = std::filesystem;
    constexpr int most_entries = 20'000;

    // A sum, because a folder is listed in no fixed order.
    std::uint64_t sum = 0;
    std::error_code error;
    fs::recursive_directory_iterator entry(folder_, fs::directory_options::skip_permission_denied, error);
    for (int count = 0; !error && entry != fs::end(entry) && count < most_entries; ++count, entry.increment(error)) {
        // Editors' swap files and version control change all the time, and are no part of a mod.
        const std::string name = to_utf8(entry->path().filename());
        const bool litter = name.starts_with('.') || name.ends_with('~') || name.ends_with(".tiled-session");
        if (litter || depth_ == Depth::top_only) entry.disable_recursion_pending();

        std::error_code ignored;
        if (litter || !entry->is_regular_file(ignored)) continue;
        Hasher hasher;
        hasher.add(Name(to_utf8(entry->path())), entry->file_size(ignored),
                   static_cast<std::int64_t>(entry->last_write_time(ignored).time_since_epoch().count()));
        sum += hasher.value();
    }
    return sum;
}

}  // namespace turncoat
