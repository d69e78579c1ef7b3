// Watches a run, and adds what the player reaches, turns and beats in it to their progress.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "profile/progress.hpp"
#include "replay/recording.hpp"
#include "session/content_and_saves.hpp"

namespace turncoat {

/// The stage bosses that were turned before the checkpoint from which a run with these options goes on, if it does.
int bosses_turned_before(const Progress& progress, const RunOptions& options);

/// It writes only between segments and when it ends, since a write waits for the disk.
/// A run counts if a person flies it from its start, in a mode that tracks progress, with the installed gameplay.
class ProgressTracker {
public:
    /// Both must outlive it.
    ProgressTracker(const ContentAndSaves& context, const Recording& recording);
    ProgressTracker(const ProgressTracker&) = delete;
    ProgressTracker& operator=(const ProgressTracker&) = delete;
    ~ProgressTracker() { save(); }

    void set_context(const ContentAndSaves& context) { context_ = &context; }

    /// Call it after each tick that is played.
    void observe();

    /// Call it after a rewind, to take back the turnings that were undone.
    void rewound();

    /// Call it once the run has ended for good. An Expedition then goes into the history.
    void note_end();

    std::vector<const Feat*> new_feats() const;

    /// What has yet to be written.
    const Progress& unsaved() const { return pending_; }
    /// Whether `unsaved` has changed since the last call.
    bool take_change() { return std::exchange(changed_, false); }

    /// Writes now, for a screen that is about to show the progress.
    void save();

private:
    struct Try {
        AttackKey key;
        int ticks = 0;
    };

    struct Turning {
        std::int64_t tick = 0;
        const HullKind* hull = nullptr;
    };

    void reach_segment(const World& world);
    void follow_attack(const World& world);
    void follow_expedition(const World& world);
    void note_feats(const World& world);
    bool in_campaign() const;

    const ContentAndSaves* context_;
    const Recording* recording_;
    bool counts_;
    int turned_before_;
    Progress pending_;
    std::vector<Turning> turnings_;
    std::vector<const Feat*> open_feats_;  ///< When the run began, or was resumed.
    bool changed_ = false;
    bool campaign_won_ = false;
    std::optional<int> segment_;
    std::optional<Try> try_;
};

}  // namespace turncoat
