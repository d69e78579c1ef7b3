// What to call things on screen. A replay may bring things that the strings file has never heard of, and those go by
// their own names, cut to a length that a panel can hold.
#pragma once

#include <string>

#include "content/content.hpp"
#include "game/run.hpp"

namespace turncoat {

std::string title_of(const Content& content, const HullKind& hull);
std::string title_of(const Content& content, const Attack& attack);
std::string title_of(const Content& content, const StagePlan& stage);
std::string title_of(const Content& content, const Mode& mode);

/// Where and when a stage is set, or nothing if the strings file does not say.
std::string place_of(const Content& content, const StagePlan& stage);

/// "Campaign · Normal", or just "Classic" where difficulty plays no part.
std::string title_of(const Content& content, const Run& run);
std::string title_of(const Content& content, const RunOptions& options);

}  // namespace turncoat
