#include "content/gameplay/stage_objects.hpp"

#include <fmt/format.h>

#include <map>
#include <pugixml.hpp>
#include <sstream>

#include "core/angle.hpp"

namespace turncoat {
namespace {

tiled::Object reduced(const tiled::Object& object, Vec2 offset) {
    tiled::Object plain{.id = object.id,
                        .name = object.name,
                        .type = object.type,
                        .position = object.position + offset,
                        .polyline = object.polyline,
                        .properties = object.properties};
    if (object.polyline.empty()) {
        const Anchor anchor = object.stamp ? object.stamp->tile->anchor : Anchor::top_left;
        plain.position += rotated((anchor_point(Anchor::centre) - anchor_point(anchor)) * object.size, object.rotation);
    }
    return plain;
}

void check_shape(const tiled::Object& object) {
    if (object.shape == tiled::Object::Shape::polygon && !object.type.empty()) {
        object.properties.fail("a polygon cannot be flown; draw a polyline, which is left open");
    }
    if (object.shape == tiled::Object::Shape::polyline && object.polyline.size() < 2) {
        object.properties.fail("a polyline needs at least two points");
    }
}

void collect(const tiled::Layer& layer, Vec2 offset, std::vector<tiled::Object>& all) {
    offset += layer.offset;
    for (const tiled::Object& object : layer.objects) {
        check_shape(object);
        if (!object.type.empty() || !object.polyline.empty()) all.push_back(reduced(object, offset));
    }
    for (const tiled::Layer& child : layer.layers) collect(child, offset, all);
}

// With every digit, so that it is read back as the same float.
std::string exact(float value) {
    return fmt::format("{}", static_cast<double>(value));
}

void set(pugi::xml_node node, const char* name, const std::string& value) {
    if (!value.empty()) node.append_attribute(name) = value.c_str();
}

void write_properties(pugi::xml_node owner, const ConfigValue& properties) {
    if (properties.items.empty()) return;
    pugi::xml_node list = owner.append_child("properties");
    for (const ConfigValue& property : properties.items) {
        const pugi::xml_node node = list.append_child("property");
        set(node, "name", property.key);
        set(node, "value", property.text);
    }
}

void write_object(pugi::xml_node node, const tiled::Object& object) {
    set(node, "id", std::to_string(object.id));
    set(node, "name", object.name);
    set(node, "type", object.type);
    set(node, "x", exact(object.position.x));
    set(node, "y", exact(object.position.y));
    write_properties(node, object.properties);

    std::string points;
    for (const Vec2 point : object.polyline)
        points += fmt::format("{}{},{}", points.empty() ? "" : " ", exact(point.x), exact(point.y));
    set(node.append_child(points.empty() ? "point" : "polyline"), "points", points);
}

}  // namespace

std::vector<tiled::Object> stage_objects(const tiled::Map& map) {
    std::vector<tiled::Object> found;
    collect(map.root, {}, found);

    std::multimap<int, tiled::Object> by_id;
    for (const tiled::Object& object : found) by_id.emplace(object.id, object);
    found.clear();
    for (auto& [id, object] : by_id) found.push_back(std::move(object));
    return found;
}

std::string write_reduced_stage(const tiled::Map& map) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("map");
    set(root, "orientation", "orthogonal");
    set(root, "width", "1");
    set(root, "height", "1");
    set(root, "tilewidth", exact(map.size.x));
    set(root, "tileheight", exact(map.size.y));
    write_properties(root, map.root.properties);

    pugi::xml_node layer = root.append_child("objectgroup");
    set(layer, "draworder", "index");
    for (const tiled::Object& object : stage_objects(map)) write_object(layer.append_child("object"), object);

    std::ostringstream text;
    document.save(text, " ");
    return text.str();
}

}  // namespace turncoat
