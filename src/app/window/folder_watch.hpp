// Notices when files are saved. It polls, which works alike on every system and with every editor's way of saving.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>

namespace turncoat {

class FolderWatch {
public:
    static constexpr std::chrono::milliseconds interval{150};

    enum class Depth : bool { top_only, all };

    FolderWatch(std::filesystem::path folder, Depth depth);

    /// True once for each change, when the files have stayed the same for one interval, so that half a save is not
    /// read.
    bool changed(std::chrono::nanoseconds now);

private:
    std::uint64_t survey() const;

    std::filesystem::path folder_;
    Depth depth_;
    std::uint64_t reported_;
    std::uint64_t last_seen_;
    std::chrono::nanoseconds next_look_{};
};

}  // namespace turncoat
