// A BulletML document whose structure has been checked, with its labels indexed.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "content/diagnostics.hpp"
#include "content/parse/xml.hpp"

namespace turncoat {

class BulletmlSource {
public:
    /// Throws an Error for an element that is unknown, misplaced, missing or doubled, for an unknown `type`, and for
    /// a dangling reference that a top action can reach. Given `diagnostics`, it adds those to them and goes on.
    BulletmlSource(std::string_view bytes, std::string file, Diagnostics* diagnostics = nullptr);

    const XmlDocument& xml() const { return xml_; }
    bool horizontal() const;

    /// The actions that an emitter runs, in the file's order.
    std::span<const pugi::xml_node> tops() const { return tops_; }

    /// What an <actionRef>, <bulletRef> or <fireRef> names. Null only if the reference can never run.
    pugi::xml_node target_of(pugi::xml_node reference) const;

private:
    void check(pugi::xml_node element) const;
    void index_labels(pugi::xml_node element);
    void check_references() const;
    [[noreturn]] void fail_dangling(pugi::xml_node reference) const;

    XmlDocument xml_;
    Diagnostics* diagnostics_;
    std::map<std::pair<std::string_view, std::string_view>, pugi::xml_node> labelled_;  ///< By element name and label.
    std::vector<pugi::xml_node> tops_;
};

namespace bulletml {

/// Without any namespace prefix.
std::string_view name_of(pugi::xml_node element);

std::string_view label_of(pugi::xml_node element);
std::string_view type_of(pugi::xml_node element);

/// The first child of that name, or a null node.
pugi::xml_node find_child(pugi::xml_node parent, std::string_view name);

}  // namespace bulletml

}  // namespace turncoat
