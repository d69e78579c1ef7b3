#include "svg/document.hpp"

#include "svg/scanner.hpp"

namespace turncoat::svg {

pugi::xml_node Document::find(std::string_view reference) const {
    std::string_view before = take_until(reference, "#");
    if (before.starts_with("url(")) before.remove_prefix(4);
    if (before.find_first_not_of("'\" ") != std::string_view::npos) return {};
    const auto found = by_id_.find(trimmed(take_until(reference, "'\")")));
    return found == by_id_.end() ? pugi::xml_node() : found->second;
}

pugi::xml_node Document::linked_by(pugi::xml_node element) const {
    for (const pugi::xml_attribute attribute : element.attributes()) {
        const std::string_view name = attribute.name();
        if (name == "href" || name.ends_with(":href")) return find(attribute.value());
    }
    return {};
}

void Document::index(pugi::xml_node element, int depth) {
    if (const std::string_view id = element.attribute("id").value(); !id.empty()) by_id_.emplace(id, element);
    if (std::string_view(element.name()) == "style") styles.add(element);
    if (depth == deepest) return;
    for (const pugi::xml_node child : element.children()) index(child, depth + 1);
}

}  // namespace turncoat::svg
