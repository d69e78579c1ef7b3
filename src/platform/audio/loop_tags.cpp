#include "platform/audio/loop_tags.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "core/encoding.hpp"
#include "core/number.hpp"

namespace turncoat {
namespace {

// A count of samples, or a time such as 1:02.5 or 4.0. Below 0 if it is neither.
std::int64_t samples_in(std::string_view text, long rate) {
    const bool is_time = text.find_first_of(":.") != std::string_view::npos;
    double total = 0;
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find(':');
        const double part = parse_number(text.substr(0, end)).value_or(-1);
        if (part < 0) return -1;
        total = std::min(total * 60 + part, 1e12);
    }
    return std::llround(is_time ? total * static_cast<double>(rate) : total);
}

}  // namespace

std::optional<MusicLoop> loop_from_tags(std::span<const std::string> comments, long rate, std::int64_t samples) {
    MusicLoop loop{0, samples};
    std::optional<std::int64_t> length;
    for (const std::string_view comment : comments) {
        const std::size_t sign = comment.find('=');
        std::string name = lower_case(comment.substr(0, sign));
        std::erase_if(name, [](char letter) { return letter == '_' || letter == '-'; });
        const std::string_view value = comment.substr(sign + 1);
        if (name == "loopstart") loop.start = samples_in(value, rate);
        if (name == "loopend") loop.end = samples_in(value, rate);
        if (name == "looplength") length = samples_in(value, rate);
    }
    // Some editors write a length of 0 for a loop that runs to the end.
    if (length.value_or(0) != 0) loop.end = loop.start + length.value_or(0);
    loop.end = std::min(loop.end, samples);
    // Each time round costs a seek.
    const std::int64_t shortest = std::min<std::int64_t>(rate / 10, samples);
    if (loop.start < 0 || loop.end - loop.start < shortest) return std::nullopt;
    return loop;
}

}  // namespace turncoat
