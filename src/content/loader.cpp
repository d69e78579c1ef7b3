#include "content/loader.hpp"

#include "content/bulletml.hpp"
#include "content/look.hpp"

namespace turncoat {

Value Loader::toml(const std::string& path) {
    sources[path] = files.read(path);
    return parse_versioned(sources[path], files.describe(path));
}

Look Loader::look(const Value& value) {
    const auto image = [this](const Value& path) {
        images.push_back({Files::locate("", path.as_text(), path.where), path.where});
        return Look{.image = Name(images.back().path)};
    };
    if (value.type != Value::Type::table) return image(value);
    return read_table(value, [&](Fields& fields) {
        Look styled = image(fields.get("image"));
        read_style(fields, styled);
        return styled;
    });
}

const pattern::Program* Loader::pattern(const Value& path) {
    const std::string file = Files::locate("", path.as_text(), path.where);
    if (const auto known = patterns_.find(file); known != patterns_.end()) return known->second;

    // A label such as "lance:left" chooses the kind before its colon. Tag 0 means that none was chosen.
    const auto tag_of = [this](std::string_view label, const Location& where) -> pattern::Tag {
        const std::size_t colon = label.find(':');
        if (colon == std::string_view::npos) return 0;
        const Value name{Value::Type::text, where, "label", 0, std::string(label.substr(0, colon))};
        return static_cast<pattern::Tag>(bullet(name)->index + 1);
    };
    files.require(file, path.where);
    sources[file] = files.read(file);
    definitions.patterns.push_back(read_bulletml(sources[file], files.describe(file), tag_of));
    return patterns_[file] = &definitions.patterns.back();
}

void Loader::claim_name(const std::string& name, const Location& where) const {
    if (definitions.find_kind(name)) throw Error(where, "there is already a kind called '" + name + "'");
}

}  // namespace turncoat
