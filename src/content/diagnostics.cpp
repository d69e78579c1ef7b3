#include "content/diagnostics.hpp"

#include <algorithm>
#include <charconv>
#include <tuple>

namespace turncoat {
namespace {

std::pair<std::string_view, int> file_and_line(std::string_view message) {
    const std::string_view place = message.substr(0, message.find(": "));
    const std::size_t colon = place.find_last_not_of("0123456789");
    if (colon == std::string_view::npos || place[colon] != ':') return {place, 0};
    int line = 0;
    std::from_chars(place.data() + colon + 1, place.data() + place.size(), line);
    return {place.substr(0, colon), line};
}

}  // namespace

std::string_view Problem::file() const {
    return file_and_line(message).first;
}

void Problems::add(const Error& error) {
    ++failures_;
    if (!dynamic_cast<const FollowOn*>(&error)) found_.push_back({error.what()});
}

void Problems::warn(const Location& where, std::string_view problem) {
    found_.push_back({Error(where, "warning: " + std::string(problem)).what(), false});
}

std::vector<Problem> Problems::sorted() const {
    std::vector<Problem> all = found_;
    std::ranges::sort(all, {}, [](const Problem& one) {
        return std::pair(file_and_line(one.message), std::string_view(one.message));
    });
    all.erase(std::ranges::unique(all, {}, &Problem::message).begin(), all.end());
    return all;
}

void report(Problems* problems, const Error& error) {
    if (!problems) throw Error(error.what());
    problems->add(error);
}

}  // namespace turncoat
