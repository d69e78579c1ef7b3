#include "content/tiled/tiled_document.hpp"

#include <fmt/format.h>

#include <sstream>

#include "core/encoding.hpp"
#include "core/image_header.hpp"
#include "core/number.hpp"

namespace turncoat::tiled {
namespace {

constexpr Range image_side{1, 100'000};

std::string read_as_xml(const Vfs& files, const std::string& path) {
    std::string bytes = files.read(path);
    // What may come first is a byte-order mark, space, and the zeros of UTF-16.
    const std::size_t first = bytes.find_first_not_of(std::string_view("\xef\xbb\xbf\xfe\xff \t\r\n\0", 10));
    if (first != std::string::npos && bytes[first] == '{') {
        throw Error({files.describe(path), 1}, json_advice);
    }
    return bytes;
}

/// Nothing, unless it is given in pixels or by a view box.
std::optional<Vec2> svg_size(const XmlDocument& svg) {
    std::string box = svg.root().attribute("viewBox").as_string();
    std::ranges::replace(box, ',', ' ');
    std::array<std::string, 4> corners;
    std::istringstream(box) >> corners[0] >> corners[1] >> corners[2] >> corners[3];

    const auto side = [&](const char* name, const std::string& in_box) {
        std::string_view length = svg.root().attribute(name).as_string("%");
        if (length.ends_with("px")) length.remove_suffix(2);
        return static_cast<float>(
            std::clamp(parse_number(length.ends_with('%') ? in_box : length).value_or(0), 0.0, 1e9));
    };
    const Vec2 size{side("width", corners[2]), side("height", corners[3])};
    return size.x > 0 && size.y > 0 ? std::optional(size) : std::nullopt;
}

// Whatever is wrong with an image is told by those who need to draw it.
std::optional<Vec2> measure(const Vfs& files, const std::string& path) {
    if (!files.exists(path)) return std::nullopt;
    const std::string bytes = files.read(path);
    if (const std::optional<Vec2> size = size_in_header(bytes)) return size;
    try {
        return svg_size(XmlDocument(bytes, path));
    } catch (const Error&) {
        return std::nullopt;
    }
}

// Tiled writes a file's path from the map, and the game's paths start at the top of the assets. One that leads
// outside is kept as it is, to be refused if anything ever asks for it.
std::string from_the_top(const std::string& folder, const ConfigValue& property) {
    try {
        return Vfs::locate(folder, property.text, property.where);
    } catch (const Error&) {
        return property.text;
    }
}

}  // namespace

TiledDocument::TiledDocument(const Vfs& files, const std::string& path, std::string_view kind)
    : files_(&files), xml_(read_as_xml(files, path), files.describe(path)), folder_(folder_of(path)) {
    if (root().name() != kind) fail(root(), fmt::format("is not a Tiled {0}: it must start with <{0}>", kind));
}

ConfigValue TiledDocument::attribute(pugi::xml_node node, const char* name, const char* fallback) const {
    return {ConfigValue::Type::text, xml_.locate(node), name, 0, node.attribute(name).as_string(fallback)};
}

Vec2 TiledDocument::point(pugi::xml_node node, const char* x, const char* y, const char* fallback) const {
    return {attribute(node, x, fallback).as_number(any_place), attribute(node, y, fallback).as_number(any_place)};
}

ConfigValue TiledDocument::properties(pugi::xml_node owner) const {
    ConfigValue table{.where = xml_.locate(owner), .key = "properties"};
    for (const pugi::xml_node node : owner.child("properties").children("property")) {
        const std::string name = lower_case(node.attribute("name").as_string());
        if (name == "note" || name == "notes" || name == "comment" || name == "todo") continue;  // For people.
        ConfigValue& property = table.items.emplace_back(attribute(node, "value", node.text().as_string()));
        property.key = node.attribute("name").as_string();
        if (attribute(node, "type").text == "file") property.text = from_the_top(folder_, property);
    }
    return table;
}

std::string TiledDocument::file(pugi::xml_node node, const char* name) const {
    std::string path = Vfs::locate(folder_, node.attribute(name).as_string(), xml_.locate(node));
    files_->require(path, xml_.locate(node));
    return path;
}

Image TiledDocument::image(pugi::xml_node node) const {
    const ConfigValue written = attribute(node, "source");
    if (written.text.empty()) fail(node, "an image must be a file of its own; in Tiled, choose one for it");
    Image image{.path = Vfs::locate(folder_, written.text, written.where), .where = written.where};
    image.look = {.image = Name(image.path), .anchor = Anchor::top_left};

    if (const std::optional<Vec2> size = measure(*files_, image.path)) {
        image.size = *size;
    } else if (node.attribute("width").empty()) {
        files_->require(image.path, image.where);
        fail(node, fmt::format("cannot tell the size of '{}'; save it as a PNG, JPEG, GIF, BMP or SVG", written.text));
    } else {
        image.size = {attribute(node, "width").as_number(image_side), attribute(node, "height").as_number(image_side)};
    }
    if (std::min(image.size.x, image.size.y) < 1 || std::max(image.size.x, image.size.y) > 100'000) {
        fail(node, fmt::format("'{}' measures {}x{}, which no image may", written.text, image.size.x, image.size.y));
    }

    if (attribute(node, "trans").text.empty()) return image;
    return cut(image, {.frame_size = image.size, .transparent = attribute(node, "trans").as_colour()});
}

std::string class_of(pugi::xml_node node) {
    return node.attribute("type").as_string(node.attribute("class").as_string());
}

Image cut(Image whole, const SheetSlicing& slicing, int frame) {
    whole.size = slicing.frame_size;
    whole.slicing = slicing;
    whole.look.image = image_id(whole.path, slicing);
    whole.look.sheet = slicing.sheet;
    whole.look.frame = static_cast<std::uint16_t>(frame);
    return whole;
}

void inherit(ConfigValue& own, const ConfigValue& inherited) {
    for (const ConfigValue& property : inherited.items) {
        if (std::ranges::find(own.items, property.key, &ConfigValue::key) == own.items.end())
            own.items.push_back(property);
    }
}

}  // namespace turncoat::tiled
