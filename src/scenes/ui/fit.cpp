#include "scenes/ui/fit.hpp"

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

std::string_view first_letter(std::string_view text) {
    std::size_t size = 1;
    while (size < 4 && size < text.size() && (static_cast<unsigned char>(text[size]) & 0xc0U) == 0x80U) ++size;
    return text.substr(0, size);
}

std::string fitted(std::string_view text, float ems) {
    std::string line;
    while (!text.empty()) {
        const std::string_view letter = first_letter(text);
        ems -= ems_of(letter);
        if (ems < 0) return line + "…";
        line += static_cast<unsigned char>(letter.front()) < ' ' ? " " : letter;
        text.remove_prefix(letter.size());
    }
    return line;
}

void fill_to_fit(const Piece& text, std::string_view value) {
    const LayoutNode& design = text.widget().design();
    text.fill(fitted(value, design.size.x / design.lettering.size));
}

}  // namespace turncoat
