// Tells speech from narration in a page of the story.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace turncoat {

struct StoryLine {
    std::string words;
    bool spoken = false;

    bool operator==(const StoryLine&) const = default;
};

/// A line that starts with "> " is speech. A page with no such mark, as in a mod made for 1.0, goes by its quotation
/// marks: speech runs from a line that starts with one to the line that closes it.
std::vector<StoryLine> story_lines(std::string_view page);

}  // namespace turncoat
