#include "content/bulletml/bulletml_source.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

#include "pattern/limits.hpp"

namespace turncoat {
namespace {

using bulletml::label_of;
using bulletml::name_of;
using bulletml::type_of;

// Each field is a list of words. An element with no `children` holds an expression, unless it is <vanish>.
struct Rule {
    std::string_view name;
    std::string_view children{};
    std::string_view required{};  ///< `a|b` asks for either.
    std::string_view single{};    ///< At most once. `a|b` counts the two together.
    std::string_view types{};
};

constexpr std::string_view value_types = "absolute relative sequence";

constexpr auto grammar = std::to_array<Rule>({
    {.name = "bulletml", .children = "action bullet fire", .types = "none vertical horizontal"},
    {.name = "action",
     .children = "action actionRef fire fireRef repeat wait vanish changeDirection changeSpeed accel"},
    // The DTD allows only one action here, but published patterns put further commands after it.
    {.name = "repeat",
     .children = "times action actionRef fire fireRef repeat wait vanish changeDirection changeSpeed accel",
     .required = "times action|actionRef",
     .single = "times"},
    {.name = "fire",
     .children = "direction speed bullet bulletRef",
     .required = "bullet|bulletRef",
     .single = "direction speed bullet|bulletRef"},
    {.name = "bullet", .children = "direction speed action actionRef", .single = "direction speed"},
    {.name = "changeDirection", .children = "direction term", .required = "direction term", .single = "direction term"},
    {.name = "changeSpeed", .children = "speed term", .required = "speed term", .single = "speed term"},
    {.name = "accel", .children = "horizontal vertical term", .required = "term", .single = "horizontal vertical term"},
    {.name = "actionRef", .children = "param"},
    {.name = "bulletRef", .children = "param"},
    {.name = "fireRef", .children = "param"},
    {.name = "direction", .types = "aim absolute relative sequence"},
    {.name = "speed", .types = value_types},
    {.name = "horizontal", .types = value_types},
    {.name = "vertical", .types = value_types},
    {.name = "param"},
    {.name = "term"},
    {.name = "times"},
    {.name = "wait"},
    {.name = "vanish"},
});

std::vector<std::string> split(std::string_view list, char separator = ' ') {
    std::vector<std::string> words;
    while (!list.empty()) {
        words.emplace_back(list.substr(0, list.find(separator)));
        list.remove_prefix(std::min(words.back().size() + 1, list.size()));
    }
    return words;
}

bool contains(const std::vector<std::string>& words, std::string_view word) {
    return std::ranges::find(words, word) != words.end();
}

const Rule* rule_for(std::string_view name) {
    for (const Rule& rule : grammar) {
        if (rule.name == name) return &rule;
    }
    return nullptr;
}

std::vector<pugi::xml_node> children_among(pugi::xml_node parent, std::string_view alternatives) {
    const std::vector<std::string> names = split(alternatives, '|');
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node child : parent.children()) {
        if (contains(names, name_of(child))) found.push_back(child);
    }
    return found;
}

std::string as_tags(std::string_view alternatives) {
    return fmt::format("<{}>", fmt::join(split(alternatives, '|'), "> or <"));
}

bool is_reference(pugi::xml_node element) {
    return name_of(element).ends_with("Ref");
}

std::string_view referred_name(pugi::xml_node reference) {
    const std::string_view name = name_of(reference);
    return name.substr(0, name.rfind("Ref"));
}

void check_child(const XmlDocument& xml, const Rule& parent, pugi::xml_node child) {
    if (child.type() != pugi::node_element) {
        if (parent.children.empty() && parent.name != "vanish") return;
        xml.fail(child.parent(), fmt::format("<{}> cannot hold text", parent.name));
    }
    const std::vector<std::string> allowed = split(parent.children);
    const std::string_view name = name_of(child);
    if (contains(allowed, name)) return;
    if (!rule_for(name)) xml.fail(child, unknown("element", name, allowed));
    const std::string advice = allowed.empty() ? "" : fmt::format("; expected one of: {}", fmt::join(allowed, ", "));
    xml.fail(child, fmt::format("<{}> cannot go inside <{}>{}", name, parent.name, advice));
}

void check_counts(const XmlDocument& xml, const Rule& rule, pugi::xml_node element) {
    for (const std::string& names : split(rule.required)) {
        if (children_among(element, names).empty()) {
            xml.fail(element, fmt::format("<{}> needs {}", rule.name, as_tags(names)));
        }
    }
    for (const std::string& names : split(rule.single)) {
        const std::vector<pugi::xml_node> found = children_among(element, names);
        if (found.size() > 1) xml.fail(found[1], fmt::format("<{}> takes only one {}", rule.name, as_tags(names)));
    }
    if (is_reference(element) && children_among(element, "param").size() > pattern::limits::params) {
        xml.fail(element, fmt::format("<{}> takes at most {} params", rule.name, pattern::limits::params));
    }
}

void check_attributes(const XmlDocument& xml, const Rule& rule, pugi::xml_node element) {
    const std::vector<std::string> types = split(rule.types);
    if (!types.empty() && !element.attribute("type").empty() && !contains(types, type_of(element))) {
        xml.fail(element, unknown(fmt::format("<{}> type", rule.name), type_of(element), types));
    }
    if (is_reference(element) && label_of(element).empty()) {
        xml.fail(element, fmt::format("<{}> needs a label", rule.name));
    }
}

}  // namespace

BulletmlSource::BulletmlSource(std::string_view bytes, std::string file, Diagnostics* diagnostics)
    : xml_(bytes, std::move(file)), diagnostics_(diagnostics) {
    const pugi::xml_node root = xml_.root();
    if (name_of(root) != "bulletml") {
        xml_.fail(root, fmt::format("the root element is <{}>; expected <bulletml>", root.name()));
    }
    check(root);
    index_labels(root);
    check_references();
}

bool BulletmlSource::horizontal() const {
    return type_of(xml_.root()) == "horizontal";
}

pugi::xml_node BulletmlSource::target_of(pugi::xml_node reference) const {
    const auto found = labelled_.find({referred_name(reference), label_of(reference)});
    return found == labelled_.end() ? pugi::xml_node() : found->second;
}

void BulletmlSource::check(pugi::xml_node element) const {
    const Rule* const rule = rule_for(name_of(element));
    if (!rule) return;  // The text of an expression.
    try_collect(diagnostics_, [&] { check_attributes(xml_, *rule, element); });
    bool children_known = true;
    for (const pugi::xml_node child : element.children()) {
        if (!try_collect(diagnostics_, [&] { check_child(xml_, *rule, child); })) children_known = false;
        check(child);
    }
    // A misspelt child would be reported again as a missing one.
    if (children_known) try_collect(diagnostics_, [&] { check_counts(xml_, *rule, element); });
}

void BulletmlSource::index_labels(pugi::xml_node element) {
    // Of two elements with one label, the later wins.
    if (!label_of(element).empty()) labelled_[{name_of(element), label_of(element)}] = element;
    if (name_of(element) == "action" && label_of(element).starts_with("top")) {
        if (tops_.size() == pattern::limits::top_actions) {
            xml_.fail(element, fmt::format("more than {} top actions", pattern::limits::top_actions));
        }
        tops_.push_back(element);
    }
    for (const pugi::xml_node child : element.children()) index_labels(child);
}

// The language has no conditions, so whatever a top action can reach will run in the end. Checking just that much
// spares the game any error in mid-stage, and still accepts files with a stale reference in an unused action.
void BulletmlSource::check_references() const {
    std::vector<pugi::xml_node> reached = tops_;
    std::set<pugi::xml_node> seen(reached.begin(), reached.end());
    const auto reach = [&](pugi::xml_node node) {
        if (seen.insert(node).second) reached.push_back(node);
    };
    while (!reached.empty()) {
        const pugi::xml_node element = reached.back();
        reached.pop_back();
        for (const pugi::xml_node child : element.children()) reach(child);
        if (!is_reference(element) || rule_for(name_of(element)) == nullptr || label_of(element).empty()) continue;
        if (target_of(element).empty()) try_collect(diagnostics_, [&] { fail_dangling(element); });
        reach(target_of(element));
    }
}

void BulletmlSource::fail_dangling(pugi::xml_node reference) const {
    const std::string_view name = referred_name(reference);
    std::vector<std::string> labels;
    for (const auto& [key, element] : labelled_) {
        if (key.first == name) labels.emplace_back(key.second);
    }
    xml_.fail(reference, unknown(fmt::format("{} label", name), label_of(reference), labels));
}

std::string_view bulletml::name_of(pugi::xml_node element) {
    const std::string_view name = element.name();
    const std::size_t colon = name.find(':');
    return colon == std::string_view::npos ? name : name.substr(colon + 1);
}

std::string_view bulletml::label_of(pugi::xml_node element) {
    return element.attribute("label").value();
}

std::string_view bulletml::type_of(pugi::xml_node element) {
    return element.attribute("type").value();
}

pugi::xml_node bulletml::find_child(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([name](pugi::xml_node child) { return name_of(child) == name; });
}

}  // namespace turncoat
