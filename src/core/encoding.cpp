#include "core/encoding.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace turncoat {
namespace {

struct Accent {
    char32_t mark;
    std::u32string_view pairs;  ///< A letter, then that letter with the mark on it, and so on.
};

constexpr auto accents = std::to_array<Accent>({
    {0x0300, U"AÀEÈIÌOÒUÙaàeèiìoòuùÜǛüǜNǸnǹЕЀИЍеѐиѝÂẦâầĂẰăằÊỀêềÔỒôồƠỜơờƯỪưừYỲyỳ"},
    {0x0301,
     U"AÁEÉIÍOÓUÚYÝaáeéiíoóuúyýCĆcćLĹlĺNŃnńRŔrŕSŚsśZŹzźÜǗüǘGǴgǵÅǺåǻÆǼæǽØǾøǿΑΆΕΈΗΉΙΊΟΌΥΎΩΏϊΐαάεέηήιίϋΰοό"
     "υύωώГЃКЌгѓкќÂẤâấĂẮăắÊẾêếÔỐôốƠỚơớƯỨưứ"},
    {0x0302, U"AÂEÊIÎOÔUÛaâeêiîoôuûCĈcĉGĜgĝHĤhĥJĴjĵSŜsŝWŴwŵYŶyŷẠẬạậẸỆẹệỌỘọộ"},
    {0x0303, U"AÃNÑOÕaãnñoõIĨiĩUŨuũÂẪâẫĂẴăẵEẼeẽÊỄêễÔỖôỗƠỠơỡƯỮưữYỸyỹ"},
    {0x0304, U"AĀaāEĒeēIĪiīOŌoōUŪuūÜǕüǖÄǞäǟȦǠȧǡÆǢæǣǪǬǫǭÖȪöȫÕȬõȭȮȰȯȱYȲyȳ"},
    {0x0306, U"AĂaăEĔeĕGĞgğIĬiĭOŎoŏUŬuŭУЎИЙийуўẠẶạặ"},
    {0x0307, U"CĊcċEĖeėGĠgġIİZŻzżAȦaȧOȮoȯ"},
    {0x0308, U"AÄEËIÏOÖUÜaäeëiïoöuüyÿYŸΙΪΥΫιϊυϋЕЁІЇеёії"},
    {0x0309, U"AẢaảÂẨâẩĂẲăẳEẺeẻÊỂêểIỈiỉOỎoỏÔỔôổƠỞơởUỦuủƯỬưửYỶyỷ"},
    {0x030a, U"AÅaåUŮuů"},
    {0x030b, U"OŐoőUŰuű"},
    {0x030c, U"CČcčDĎdďEĚeěLĽlľNŇnňRŘrřSŠsšTŤtťZŽzžAǍaǎIǏiǐOǑoǒUǓuǔÜǙüǚGǦgǧKǨkǩƷǮʒǯjǰHȞhȟ"},
    {0x030f, U"AȀaȁEȄeȅIȈiȉOȌoȍRȐrȑUȔuȕ"},
    {0x0311, U"AȂaȃEȆeȇIȊiȋOȎoȏRȒrȓUȖuȗ"},
    {0x031b, U"OƠoơUƯuư"},
    {0x0323, U"AẠaạEẸeẹIỊiịOỌoọƠỢơợUỤuụƯỰưựYỴyỵ"},
    {0x0326, U"SȘsșTȚtț"},
    {0x0327, U"CÇcçGĢgģKĶkķLĻlļNŅnņRŖrŗSŞsşTŢtţEȨeȩ"},
    {0x0328, U"AĄaąEĘeęIĮiįUŲuųOǪoǫ"},
    {0x3099,
     U"かがきぎくぐけげこごさざしじすずせぜそぞただちぢつづてでとどはばひびふぶへべほぼうゔゝゞカガキギ"
     "クグケゲコゴサザシジスズセゼソゾタダチヂツヅテデトドハバヒビフブヘベホボウヴワヷヰヸヱヹヲヺヽヾ"},
    {0x309a, U"はぱひぴふぷへぺほぽハパヒピフプヘペホポ"},
});

// From 0x80. The rest of the page is for drawing boxes, but for the sharp s.
constexpr std::u32string_view code_page_437 = U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»";

char32_t from_code_page_437(unsigned char byte) {
    if (byte < 0x80) return byte;
    if (byte == 0xe1) return U'ß';
    return byte - 0x80U < code_page_437.size() ? code_page_437[byte - 0x80U] : byte;
}

// Or 0 if the two do not join.
char32_t joined(char32_t letter, char32_t mark) {
    constexpr char32_t first_syllable = 0xac00;
    if (letter >= 0x1100 && letter <= 0x1112 && mark >= 0x1161 && mark <= 0x1175) {
        return first_syllable + ((letter - 0x1100) * 21 + mark - 0x1161) * 28;
    }
    const bool open_syllable = letter >= first_syllable && letter <= 0xd7a3 && (letter - first_syllable) % 28 == 0;
    if (open_syllable && mark >= 0x11a8 && mark <= 0x11c2) return letter + mark - 0x11a7;

    for (const Accent& accent : accents) {
        for (std::size_t i = 0; accent.mark == mark && i < accent.pairs.size(); i += 2) {
            if (accent.pairs[i] == letter) return accent.pairs[i + 1];
        }
    }
    return 0;
}

char32_t lower_case(char32_t letter) {
    const auto among = [letter](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    if (among(U'A', U'Z') || among(U'À', U'Ö') || among(U'Ø', U'Þ') || among(0x391, 0x3ab) || among(0x410, 0x42f)) {
        return letter + 0x20;
    }
    if (among(0x400, 0x40f)) return letter + 0x50;
    // Latin Extended-A alternates capitals and small letters.
    if (among(0x100, 0x137) || among(0x14a, 0x177)) return letter | 1U;
    if (among(0x139, 0x148) || among(0x179, 0x17e)) return letter + letter % 2;
    return letter;
}

std::u32string decode_utf16(std::string_view bytes, bool big_endian) {
    std::u32string text;
    for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
        const auto byte = [bytes](bool second) -> char32_t {
            return static_cast<unsigned char>(bytes[second ? 1 : 0]);
        };
        const char32_t unit = byte(!big_endian) << 8U | byte(big_endian);
        if (unit >> 10U == 0x37 && !text.empty() && text.back() >> 10U == 0x36) {
            text.back() = 0x10000 + ((text.back() & 0x3ffU) << 10U | (unit & 0x3ffU));
        } else {
            text += unit;
        }
    }
    return text;
}

}  // namespace

std::u32string decode_utf8(std::string_view bytes) {
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    std::u32string text;
    while (!bytes.empty()) {
        const auto lead = static_cast<unsigned char>(bytes.front());
        const auto size = static_cast<std::size_t>(std::countl_one(lead));
        bool whole = size >= 2 && size <= 4 && size <= bytes.size();
        char32_t letter = lead & (0x7fU >> size);
        for (std::size_t i = 1; whole && i < size; ++i) {
            const auto next = static_cast<unsigned char>(bytes[i]);
            whole = next >> 6U == 2;
            letter = letter << 6U | (next & 0x3fU);
        }
        whole = whole && letter >= least.at(size) && letter <= 0x10ffff;
        text += whole || size == 0 ? letter : not_a_letter;
        bytes.remove_prefix(whole ? size : 1);
    }
    return text;
}

std::string encode_utf8(std::u32string_view text) {
    std::string bytes;
    for (const char32_t letter : text) {
        if (letter < 0x80) {
            bytes += static_cast<char>(letter);
            continue;
        }
        unsigned more = 1 + (letter >= 0x800 ? 1U : 0U) + (letter >= 0x10000 ? 1U : 0U);
        bytes += static_cast<char>(0xff80U >> more | letter >> (6 * more));
        while (more-- > 0) bytes += static_cast<char>(0x80U | (letter >> (6 * more) & 0x3fU));
    }
    return bytes;
}

std::u32string decode_file(std::string_view bytes) {
    // With no mark, UTF-16 shows in the zero half of its first letter.
    const bool big_endian = bytes.starts_with("\xfe\xff") || (bytes.size() > 1 && bytes[0] == 0);
    const bool little_endian = bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == 0);
    const std::u32string raw = big_endian || little_endian ? decode_utf16(bytes, big_endian) : decode_utf8(bytes);

    std::u32string text;
    char32_t previous = 0;
    for (const char32_t letter : raw) {
        const bool dropped = letter == 0xfeff || (letter == U'\n' && previous == U'\r');
        if (!dropped) text += letter == U'\r' ? U'\n' : letter;
        previous = letter;
    }
    return text;
}

std::u32string composed(std::u32string_view text) {
    std::u32string result;
    for (const char32_t letter : text) {
        const char32_t both = result.empty() || letter < accents.front().mark ? 0 : joined(result.back(), letter);
        if (both != 0) result.pop_back();
        result += both != 0 ? both : letter;
    }
    return result;
}

std::string normal_name(std::string_view name) {
    std::u32string letters = decode_utf8(name);
    if (letters.find(not_a_letter) != std::u32string::npos) {
        letters.resize(name.size());
        std::ranges::transform(name, letters.begin(), from_code_page_437);
    }
    return encode_utf8(composed(letters));
}

std::string folded(std::string_view name) {
    std::u32string letters = decode_utf8(name);
    std::ranges::transform(letters, letters.begin(), lower_case);
    return encode_utf8(letters);
}

}  // namespace turncoat
