// The CSS cascade: which of an element's attributes, rules and own style decides each property.
#pragma once

#include <cstdint>
#include <map>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "svg/finding.hpp"

namespace turncoat::svg {

class Style {
public:
    /// Empty if it is not set.
    std::string_view operator[](std::string_view property) const;
    /// A number or a percentage, from 0 to 1. It is 1 if it is not set.
    double share(std::string_view property) const;
    /// Set to anything but `none` or `normal`.
    bool has(std::string_view property) const;

private:
    friend class StyleSheet;

    std::map<std::string_view, std::string_view> values_;
};

/// The document and the findings must outlive it, and it must outlive its styles.
class StyleSheet {
public:
    explicit StyleSheet(Findings& findings) : findings_(&findings) {}

    /// Takes the rules of a <style>.
    void add(pugi::xml_node sheet);

    Style of(pugi::xml_node element, const Style& parent) const;
    /// With what it inherits where it stands in the document.
    Style in_place(pugi::xml_node element) const;

private:
    struct Rule {
        std::string selector;
        std::string block;
    };

    void add_rule(pugi::xml_node sheet, std::string_view selector, std::string_view block);

    Findings* findings_;
    std::multimap<int, Rule> rules_;  ///< By specificity, and then in the order written.
    mutable std::uint64_t tries_ = 0;
};

}  // namespace turncoat::svg
