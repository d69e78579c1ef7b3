// What to call things on screen. A replay may bring things that the strings file has never heard of, and those go by
// their own names, cut to a length that a panel can hold.
#pragma once

#include <string>
#include <string_view>

#include "content/content.hpp"
#include "game/stage/run.hpp"

namespace turncoat {

std::string_view title_of(const Content& content, const HullKind& hull);
std::string_view title_of(const Content& content, const Attack& attack);
std::string_view title_of(const Content& content, const StageDef& stage);
std::string_view title_of(const Content& content, const Mode& mode);
std::string_view title_of(const Content& content, const Difficulty& difficulty);
std::string_view title_of(const Content& content, Rank rank);

/// "Kestrel", or "Kestrel + Heron" if the second player's differs. Each is given by its name, and `second` may be
/// empty.
std::string flagships_title(const Content& content, std::string_view first, std::string_view second);
std::string flagships_title(const Content& content, const Run& run);

/// "Stage 2", "Boss 2", "Round 2" or "Stop 2", from that table of the strings file.
std::string segment_title(const Content& content, std::string_view table, StageOrder order, int number);

/// What that table of the strings file says about a thing, which may be nothing.
std::string_view note_on(const Content& content, std::string_view table, std::string_view name);

/// Where and when a stage is set, or nothing if the strings file does not say.
std::string_view place_of(const Content& content, const StageDef& stage);

/// "Campaign · Normal", or just "Classic" where difficulty plays no part. It also says if two played.
std::string title_of(const Content& content, const Run& run);
std::string title_of(const Content& content, const RunOptions& options);

}  // namespace turncoat
