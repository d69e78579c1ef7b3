// An SVG's elements by their ids, its styles, and what has been found wrong with it.
#pragma once

#include <map>
#include <pugixml.hpp>
#include <string_view>

#include "svg/finding.hpp"
#include "svg/style_sheet.hpp"

namespace turncoat::svg {

class Document {
public:
    /// Nothing that lies deeper is read, so code that follows elements may recurse.
    static constexpr int deepest = 128;

    explicit Document(pugi::xml_node root) { index(root, 1); }
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    /// What "#id" or "url(#id)" stands for. Null if it is not in this file.
    pugi::xml_node find(std::string_view reference) const;
    /// What its `href` stands for.
    pugi::xml_node linked_by(pugi::xml_node element) const;

    Findings findings;
    StyleSheet styles{findings};

private:
    void index(pugi::xml_node element, int depth);

    std::map<std::string_view, pugi::xml_node> by_id_;
};

}  // namespace turncoat::svg
