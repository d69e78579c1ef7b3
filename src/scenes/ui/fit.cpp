#include "scenes/ui/fit.hpp"
#include "core/encoding.hpp"

namespace turncoat {
namespace {

// An estimate, because screens are filled before their fonts are ready to be measured.
float ems_of(std::string_view letter) {
    const auto among = [letter](std::string_view set) { return set.find(letter) != std::string_view::npos; };
    if (among(" !'(),-./:;Ifijlrt")) return 0.36f;
    if (among("%@MWmw")) return 0.95f;
    const bool capital = letter.front() >= 'A' && letter.front() <= 'Z';
    return capital || letter.size() > 1 ? 0.7f : 0.6f;
}

}  // namespace

float width_of(std::string_view text, const Lettering& lettering) {
    float width = 0;
    while (!text.empty()) {
        const std::string_view letter = first_letters(text, 1);
        width += ems_of(letter) * lettering.size + lettering.tracking;
        text.remove_prefix(letter.size());
    }
    return width;
}

std::string_view start_that_fits(std::string_view text, float ems) {
    std::size_t end = 0;
    while (end < text.size()) {
        const std::string_view letter = first_letters(text.substr(end), 1);
        ems -= ems_of(letter);
        if (ems < 0) break;
        end += letter.size();
    }
    return text.substr(0, end);
}

std::string fitted(std::string_view text, float ems) {
    std::string line(start_that_fits(text, ems));
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, ' ');
    return line.size() < text.size() ? line + "…" : line;
}

void fill_to_fit(const Piece& text, std::string_view value) {
    const LayoutNode& design = text.widget().design();
    text.fill(fitted(value, design.size.x / design.lettering.size));
}

void fill_shrinking(const Piece& text, std::string_view value) {
    text.fill(value);
    const LayoutNode& design = text.widget().design();
    const float width = width_of(value, design.lettering);
    text.widget().pose.scale = design.pose.scale * (width > design.size.x ? design.size.x / width : 1);
}

void fill_lines(const Piece& lines, std::string_view text) {
    const std::vector<Piece> all = lines.children();
    for (const Piece& line : all) {
        const LayoutNode& design = line.widget().design();
        std::size_t end = 0;
        for (float ems = design.size.x / design.lettering.size - 1; end < text.size() && ems > 0;) {
            const std::string_view letter = first_letters(text.substr(end), 1);
            ems -= ems_of(letter);
            end += letter.size();
        }
        const std::size_t space = text.rfind(' ', end);
        if (end < text.size() && space != std::string_view::npos && space > end / 2) end = space + 1;
        fill_to_fit(line, &line == &all.back() ? text : text.substr(0, end));
        text.remove_prefix(end);
    }
}

}  // namespace turncoat
