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

std::string_view Diagnostic::file() const {
    return file_and_line(message).first;
}

void Diagnostics::add(const Error& error) {
    ++failures_;
    if (!dynamic_cast<const CascadedError*>(&error)) found_.push_back({error.what()});
}

void Diagnostics::warn(const Location& where, std::string_view problem) {
    found_.push_back({Error(where, "warning: " + std::string(problem)).what(), false});
}

std::vector<Diagnostic> Diagnostics::sorted() const {
    std::vector<Diagnostic> all = found_;
    std::ranges::sort(all, {}, [](const Diagnostic& one) {
        return std::tuple(!one.is_error, file_and_line(one.message), std::string_view(one.message));
    });
    all.erase(std::ranges::unique(all, {}, &Diagnostic::message).begin(), all.end());
    return all;
}

void report(Diagnostics* diagnostics, const Error& error) {
    if (!diagnostics) throw Error(error.what());
    diagnostics->add(error);
}

}  // namespace turncoat
