// Which music goes with what. A stage's track and a boss's are found by their names, unless the stage names another.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "ui/services.hpp"

namespace turncoat {

class World;
struct Run;

inline constexpr std::string_view title_track = "music/title.ogg";
inline constexpr std::string_view results_track = "music/results.ogg";

/// A bad file is reported in the window, and is then silence.
void load_track(const Services& services, std::string_view path);

/// The paths that it returns last as long as it does.
class Soundtrack {
public:
    /// Reads every track that the run can play, so that no boss's arrival waits for the disk.
    Soundtrack(const Services& services, const Run& run);

    /// Empty between the end of one segment and the start of the next.
    std::string_view at(const World& world) const;

    /// Whether that is a stage's track that a midboss has interrupted.
    static bool resumes_at(const World& world);

    std::string_view of(const StageDef& stage) const;
    std::string_view of(const HullKind& boss) const { return named(boss.name, "music/boss.ogg"); }
    std::string_view ending() const { return named("ending", results_track); }

private:
    /// A name may have come from a replay, so it is only ever compared with those that are installed.
    std::string_view named(std::string_view name, std::string_view otherwise) const;

    std::vector<std::string> installed_;
    const std::deque<StageDef>* stages_;
    std::string usual_;  ///< For a stage with none of its own.
};

}  // namespace turncoat
