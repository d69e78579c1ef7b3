// Turns TOML as people save it into TOML as its specification wants it, line for line.
#include "content/parse/config_value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "content/limits.hpp"
#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/toml_depth.hpp"

namespace turncoat {
namespace {

using Text = std::u32string_view;

bool is_wide_space(char32_t letter) {
    return letter == 0xa0 || letter == 0x3000;
}

bool is_word_letter(char32_t letter) {
    constexpr Text plain = U"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    const bool symbol = letter < 0xc0 || (letter >= 0x2000 && letter <= 0x303f) || letter >= 0xd800;
    return !symbol || plain.find(letter) != Text::npos;
}

bool names_a_file(Text quoted) {
    return std::ranges::any_of(std::array{U".svg\"", U".png\"", U".jpg\"", U".jpeg\"", U".xml\"", U".wav\"", U".ogg\""},
                               [quoted](Text ending) { return quoted.ends_with(ending); });
}

// TOML would refuse "sprites\ship.svg", and find a tab in "patterns\turret.xml".
std::u32string with_slashes(Text quoted) {
    std::u32string path;
    for (std::size_t i = 0; i < quoted.size(); ++i) {
        const Text rest = quoted.substr(i);
        const bool by_number = rest.starts_with(U"\\u") && rest.find_first_not_of(U"0123456789abcdefABCDEF", 2) >= 6;
        path += rest.front() == U'\\' && !by_number ? U'/' : rest.front();
        if (rest.starts_with(U"\\\\")) ++i;
    }
    return path;
}

class TomlNormaliser {
public:
    TomlNormaliser(Text text, const std::string& file) : rest_(text), file_(file) {}

    std::u32string run() {
        while (!rest_.empty()) {
            const char32_t next = rest_.front();
            if (next == U'#') {
                take(rest_.find(U'\n'));
            } else if (next == U'"' || next == U'\'') {
                copy_string();
            } else if (is_word_letter(next)) {
                copy_word();
            } else {
                copy_sign();
            }
        }
        return tidy_;
    }

private:
    Text take(std::size_t count) {
        const Text taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void copy_string() {
        const Text quoted = take(toml_string_length(rest_));
        if (quoted.find(not_a_letter) != Text::npos) fail_encoding();
        tidy_ += quoted.front() == U'"' && names_a_file(quoted) ? with_slashes(quoted) : std::u32string(quoted);
    }

    void copy_word() {
        const Text word =
            take(static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_word_letter) - rest_.begin()));
        const Text quote = std::ranges::max(word) > 0x7f ? U"\"" : U"";
        tidy_.append(quote).append(word).append(quote);
    }

    void copy_sign() {
        const char32_t sign = take(1).front();
        if (sign == not_a_letter) fail_encoding();
        if (sign > 0x7f && !is_wide_space(sign)) {
            fail(fmt::format("'{}' can stand only between plain quotes, like \"these\"", encode_utf8({&sign, 1})));
        }
        tidy_ += is_wide_space(sign) ? U' ' : sign;
    }

    [[noreturn]] void fail_encoding() const { fail("this text is not Unicode; save the file as UTF-8"); }

    [[noreturn]] void fail(std::string_view problem) const {
        throw Error({file_, 1 + static_cast<int>(std::ranges::count(tidy_, U'\n'))}, problem);
    }

    Text rest_;
    const std::string& file_;
    std::u32string tidy_;
};

}  // namespace

std::string strict_toml(std::string_view bytes, const std::string& file) {
    if (bytes.size() > content_limits::toml_bytes) {
        throw Error({file},
                    fmt::format("is too large: the limit for TOML is {} MiB", content_limits::toml_bytes >> 20U));
    }
    std::string text = encode_utf8(TomlNormaliser(compose(decode_utf8(decode_file(bytes))), file).run());
    check_toml_depth(text, file);
    return text;
}

}  // namespace turncoat
