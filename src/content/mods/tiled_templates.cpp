#include "content/mods/tiled_templates.hpp"

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "content/parse/merge.hpp"
#include "content/validate/media.hpp"
#include "core/file.hpp"

namespace turncoat {
namespace {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

pugi::xml_node add_element(pugi::xml_node parent, const char* name, Attributes attributes = {}) {
    pugi::xml_node element = parent.append_child(name);
    for (const auto& [key, value] : attributes) element.append_attribute(key) = value.c_str();
    return element;
}

std::string signed_text(const pugi::xml_document& document) {
    std::ostringstream text;
    text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" << template_signature << '\n';
    document.save(text, " ", pugi::format_indent | pugi::format_no_declaration);
    return text.str();
}

std::string pixels(float length) {
    return std::to_string(std::max(std::lround(length), 1L));
}

class TemplateWriter {
public:
    explicit TemplateWriter(const Content& content) : content_(content) {}

    /// `hull` is null for a pickup.
    void add(const std::string& name, const SpriteDef& look, const HullKind* hull) {
        const std::vector<ImageUse>& images = content_.gameplay.images;
        const auto image = std::ranges::find(images, look.image, [](const ImageUse& use) { return ImageId(use.path); });
        if (image == images.end() || name.find_first_of("/\\") != std::string::npos) return;
        const std::string bytes = content_.files.read(image->path);
        std::string source = "../" + image->path;
        if (content_.files.shows_through(image->path)) {
            source = "art/" + image->path;
            files["templates/" + source] = bytes;
        }
        const Vec2 whole = image_size(bytes);
        const Rect shares = look.sheet.area_of(look.frame);
        const Rect frame{shares.min * whole, shares.max * whole};
        files["templates/" + name + ".tsx"] = tileset(name, source, whole, frame);
        files["templates/" + name + ".tx"] = object(name, frame.size() * look.scale, hull);
    }

    Archive files;

private:
    static std::string tileset(const std::string& name, const std::string& source, Vec2 whole, const Rect& frame) {
        const pugi::xml_document document;
        const pugi::xml_node root = add_element(document.root(), "tileset",
                                                {{"version", "1.10"},
                                                 {"name", name},
                                                 {"tilewidth", pixels(frame.size().x)},
                                                 {"tileheight", pixels(frame.size().y)},
                                                 {"tilecount", "1"},
                                                 {"columns", "0"},
                                                 {"objectalignment", "center"}});
        const pugi::xml_node tile = frame.size() == whole
                                        ? add_element(root, "tile", {{"id", "0"}})
                                        : add_element(root, "tile",
                                                      {{"id", "0"},
                                                       {"x", std::to_string(std::lround(frame.min.x))},
                                                       {"y", std::to_string(std::lround(frame.min.y))},
                                                       {"width", pixels(frame.size().x)},
                                                       {"height", pixels(frame.size().y)}});
        add_element(tile, "image", {{"width", pixels(whole.x)}, {"height", pixels(whole.y)}, {"source", source}});
        return signed_text(document);
    }

    // Its properties have their usual values. They are there to be seen, and changed.
    static std::string object(const std::string& name, Vec2 size, const HullKind* hull) {
        const pugi::xml_document document;
        const pugi::xml_node root = add_element(document.root(), "template");
        add_element(root, "tileset", {{"firstgid", "1"}, {"source", name + ".tsx"}});
        const pugi::xml_node list = add_element(
            add_element(root, "object",
                        {{"type", name}, {"gid", "1"}, {"width", pixels(size.x)}, {"height", pixels(size.y)}}),
            "properties");
        const auto property = [list](const char* key, const char* type, const char* value) {
            add_element(list, "property", {{"name", key}, {"type", type}, {"value", value}});
        };
        const bool stands_still = hull != nullptr && hull->hostile && hull->hostile->controller == ControllerKind::none;
        property("count", "int", "1");
        property("enter_at", "float", stands_still ? "100" : "-40");
        property("interval", "int", "20");
        if (hull) property("mirrored", "bool", "false");
        property("spacing", "float", "0");
        return signed_text(document);
    }

    const Content& content_;
};

}  // namespace

Archive tiled_templates(const Content& content) {
    const Definitions& definitions = *content.gameplay.definitions;
    const Vfs mod = content.files.layers().back();
    TemplateWriter writer(content);
    for (const std::string& path : mod.list("ships", ".toml")) {
        const HullKind* hull = find_named(definitions.hulls, stem_of(path));
        if (hull != nullptr && hull->hostile) writer.add(hull->name, hull->look(Side::hostile), hull);
    }
    const ConfigValue pickups = mod.exists("pickups.toml") ? read_merged(mod, "pickups.toml").table : ConfigValue{};
    for (const ConfigValue& table : pickups.items)
        writer.add(table.key, find_named(definitions.pickups, table.key)->look, nullptr);
    return std::move(writer.files);
}

}  // namespace turncoat
