#include "svg/style_sheet.hpp"

#include <fmt/format.h>

#include <array>

#include "svg/css_colour.hpp"
#include "svg/geometry.hpp"
#include "svg/scanner.hpp"

namespace turncoat::svg {
namespace {

constexpr std::size_t most_rules = 10'000;
constexpr std::size_t most_tries = 20'000'000;  // Each rule is tried on each element.

constexpr auto inherited_properties = std::to_array<std::string_view>(
    {"clip-rule", "color", "fill", "fill-opacity", "fill-rule", "marker", "marker-end", "marker-mid", "marker-start",
     "paint-order", "stroke", "stroke-dasharray", "stroke-dashoffset", "stroke-linecap", "stroke-linejoin",
     "stroke-miterlimit", "stroke-opacity", "stroke-width", "visibility"});

std::string without_comments(std::string_view text) {
    std::string plain;
    for (std::size_t start = text.find("/*"); start != std::string_view::npos; start = text.find("/*")) {
        plain += text.substr(0, start);
        text.remove_prefix(std::min(text.find("*/", start + 2), text.size() - 2) + 2);
    }
    return plain += text;
}

// From after an opening brace, to the one that closes it.
std::string_view take_block(std::string_view& text) {
    std::size_t end = 0;
    for (int depth = 1; end < text.size(); ++end) {
        if (text[end] == '{') ++depth;
        if (text[end] == '}' && --depth == 0) break;
    }
    const std::string_view block = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return block;
}

bool has_class(pugi::xml_node element, std::string_view wanted) {
    for (std::string_view all = element.attribute("class").value(); !all.empty();) {
        if (take_until(all, spaces) == wanted) return true;
    }
    return false;
}

// Such as "path.hull#left".
bool matches_compound(pugi::xml_node element, std::string_view compound) {
    while (!compound.empty()) {
        const std::string_view part = compound.substr(0, compound.find_first_of(".#", 1));
        compound.remove_prefix(part.size());
        const bool holds = part == "*" || part == element.name() ||
                           (part.starts_with('.') && has_class(element, part.substr(1))) ||
                           (part.starts_with('#') && part.substr(1) == element.attribute("id").value());
        if (!holds) return false;
    }
    return true;
}

// From the right, taking the nearest ancestor that will do.
bool matches(pugi::xml_node element, std::string_view selector) {
    for (bool may_skip = false; !selector.empty(); element = element.parent()) {
        const std::size_t start = selector.find_last_of(" \t\r\n>") + 1;
        const std::string_view compound = selector.substr(start);
        while (may_skip && element.type() == pugi::node_element && !matches_compound(element, compound))
            element = element.parent();
        if (element.type() != pugi::node_element || !matches_compound(element, compound)) return false;
        selector = trimmed(selector.substr(0, start));
        may_skip = !selector.ends_with('>');
        if (!may_skip) selector = trimmed(selector.substr(0, selector.size() - 1));
    }
    return true;
}

bool is_colour_property(std::string_view name) {
    return name == "fill" || name == "stroke" || name == "stop-color" || name == "color";
}

bool is_paint(std::string_view value) {
    return value == "none" || value == "currentColor" || value == "currentcolor" || value.starts_with("url(") ||
           parse_colour(value);
}

/// What is said of one element, from the weakest source to the strongest.
struct Cascade {
    using Values = std::map<std::string_view, std::string_view>;

    void declare(std::string_view name, std::string_view value) {
        const std::size_t mark = value.find('!');
        value = trimmed(value.substr(0, mark));
        if (value == "inherit") value = parent[name];
        // Figma follows a colour with one for wide displays, which is passed over by whatever cannot read it.
        if (is_colour_property(name) && !value.empty() && !is_paint(value)) {
            unread[name] = value;
        } else {
            (mark == std::string_view::npos ? usual : important)[name] = value;
        }
    }

    void declare_all(std::string_view block) {
        while (!block.empty()) {
            std::string_view declaration = take_until(block, ";");
            const std::string_view name = trimmed(take_until(declaration, ":"));
            if (name.starts_with('&')) unread["style"] = name;
            declare(name == "transform" ? "css-transform" : name, declaration);
        }
    }

    const Style& parent;
    Values usual{};
    Values important{};
    Values unread{};
};

}  // namespace

std::string_view Style::operator[](std::string_view property) const {
    const auto found = values_.find(property);
    return found == values_.end() ? std::string_view() : found->second;
}

double Style::share(std::string_view property) const {
    return std::clamp(parse_length((*this)[property], 1).value_or(1), 0.0, 1.0);
}

bool Style::has(std::string_view property) const {
    const std::string_view value = (*this)[property];
    return !value.empty() && value != "none" && value != "normal";
}

void StyleSheet::add(pugi::xml_node sheet) {
    std::string written;
    for (const pugi::xml_node piece : sheet.children()) written += piece.value();
    const std::string plain = without_comments(written);
    for (std::string_view text = plain; !trimmed(text).empty();) {
        std::string_view selectors = take_until(text, "{");
        const std::string_view block = take_block(text);
        // A statement such as @import ends in a semicolon. The other @ rules are for text, print or animation.
        selectors = trimmed(selectors.substr(selectors.rfind(';') + 1));
        while (!selectors.empty() && !selectors.starts_with('@'))
            add_rule(sheet, trimmed(take_until(selectors, ",")), block);
    }
}

void StyleSheet::add_rule(pugi::xml_node sheet, std::string_view selector, std::string_view block) {
    if (selector.empty() || selector.ends_with(":hover")) return;
    if (selector.find_first_of(":[+~") != std::string_view::npos || rules_.size() == most_rules) {
        findings_->emplace(sheet, fmt::format("the rule '{}' would be ignored; export with inline styles", selector));
        return;
    }
    int specificity = 0;
    for (std::string_view rest = selector; !rest.empty();) {
        const std::string_view compound = take_until(rest, " \t\r\n>");
        specificity += static_cast<int>(10'000 * std::min<std::ptrdiff_t>(std::ranges::count(compound, '#'), 1) +
                                        100 * std::min<std::ptrdiff_t>(std::ranges::count(compound, '.'), 99));
        if (compound.find_first_not_of(".#*") == 0) ++specificity;
        specificity = std::min(specificity, 1'000'000);
    }
    rules_.emplace(specificity, Rule{std::string(selector), std::string(block)});
}

Style StyleSheet::of(pugi::xml_node element, const Style& parent) const {
    Cascade cascade{parent};
    for (const pugi::xml_attribute attribute : element.attributes()) {
        const std::string_view name = attribute.name();
        if (name != "d" && name != "style") cascade.declare(name, attribute.value());
    }
    tries_ += rules_.size();
    if (tries_ > most_tries) {
        findings_->emplace(element.root().first_child(),
                           "has too many rules for so many shapes; export with inline styles");
    } else {
        for (const auto& [specificity, rule] : rules_) {
            if (matches(element, rule.selector)) cascade.declare_all(rule.block);
        }
    }
    cascade.declare_all(element.attribute("style").value());

    Style style;
    style.values_ = std::move(cascade.important);
    style.values_.merge(cascade.usual);
    for (const auto& [name, value] : cascade.unread) {
        if (style.values_.contains(name)) continue;
        findings_->emplace(element, name == "style"
                                        ? fmt::format("'{}' would be ignored; export with inline styles", value)
                                        : fmt::format("the colour '{}' cannot be read; write it as #rrggbb", value));
    }
    for (const auto& entry : parent.values_) {
        if (std::ranges::binary_search(inherited_properties, entry.first)) style.values_.insert(entry);
    }
    return style;
}

Style StyleSheet::in_place(pugi::xml_node element) const {
    return element.type() == pugi::node_element ? of(element, in_place(element.parent())) : Style{};
}

}  // namespace turncoat::svg
