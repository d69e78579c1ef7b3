// A parsed XML file that knows the line of each of its nodes. For the readers in this layer only.
#pragma once

#include <cstddef>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace turncoat {

class XmlDocument {
public:
    /// No element lies deeper than this, so a reader may recurse.
    static constexpr int deepest_nesting = 128;

    /// Takes UTF-8, UTF-16, UTF-32 or declared Latin-1. Comments may be in any encoding that extends ASCII.
    /// A DOCTYPE is skipped. Throws an Error unless the bytes hold exactly one well-formed root element.
    XmlDocument(std::string_view bytes, std::string file);

    pugi::xml_node root() const { return document_.document_element(); }

    /// The same document in UTF-8, with no comments and no space between its elements.
    std::string minified() const;

    /// Where the node starts. A null node stands for the file as a whole.
    Location locate(pugi::xml_node node) const;

    [[noreturn]] void fail(pugi::xml_node node, std::string_view problem) const;

private:
    Location locate_offset(std::ptrdiff_t offset) const;
    void check_nesting(pugi::xml_node parent, int depth) const;

    std::string file_;
    pugi::xml_document document_;
    std::vector<std::ptrdiff_t> line_starts_;
};

}  // namespace turncoat
