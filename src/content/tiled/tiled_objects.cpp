#include "content/tiled/tiled_objects.hpp"

#include <fmt/format.h>

#include <array>
#include <sstream>
#include <utility>

#include "content/tiled/tile_data.hpp"
#include "core/angle.hpp"

namespace turncoat::tiled {
namespace {

// Objects copy from their templates and tiles, so the size of the file does not bound these.
constexpr std::size_t most_details = 500'000;
constexpr std::size_t letters_to_a_detail = 200;

constexpr std::array<std::pair<std::string_view, int>, 4> column_words{
    {{"left", 0}, {"justify", 0}, {"center", 1}, {"right", 2}}};
constexpr std::array<std::pair<std::string_view, int>, 3> row_words{{{"top", 0}, {"center", 1}, {"bottom", 2}}};

Text read_text(const TiledDocument& source, pugi::xml_node node) {
    const int column = source.attribute(node, "halign", "left").as_choice<int>(column_words);
    const int row = source.attribute(node, "valign", "top").as_choice<int>(row_words);
    return {node.text().as_string(),
            source.attribute(node, "pixelsize", "16").as_number({1, 1000}),
            node.attribute("bold").as_bool(),
            source.attribute(node, "color", "#000000").as_colour(),
            static_cast<Anchor>(row * 3 + column),
            node.attribute("wrap").as_bool()};
}

std::vector<Vec2> read_points(const TiledDocument& source, pugi::xml_node node) {
    std::vector<Vec2> points;
    ConfigValue coordinate = source.attribute(node, "points");
    std::istringstream pairs(coordinate.text);
    for (std::string pair; pairs >> pair;) {
        const std::size_t comma = pair.find(',');
        coordinate.text = pair.substr(0, comma);
        const float x = coordinate.as_number(any_place);
        coordinate.text = comma == std::string::npos ? "" : pair.substr(comma + 1);
        points.push_back({x, coordinate.as_number(any_place)});
    }
    return points;
}

/// Changes whatever the element gives, and leaves the rest.
Object overlaid(Object object, const TiledDocument& source, Tilesets& tilesets, pugi::xml_node node) {
    const auto take = [&](const char* name, float& number) {
        if (!node.attribute(name).empty()) number = source.attribute(node, name).as_number(any_place);
    };
    object.id = source.attribute(node, "id", "0").as_integer(any_id);
    object.position = source.point(node, "x", "y");
    take("width", object.size.x);
    take("height", object.size.y);
    take("rotation", object.rotation);
    if (!node.attribute("opacity").empty()) object.opacity = source.attribute(node, "opacity").as_number(ranges::share);
    object.visible = node.attribute("visible").as_bool(object.visible);
    if (const ConfigValue name = source.attribute(node, "name"); !name.text.empty()) object.name = name.text;
    if (const std::string type = class_of(node); !type.empty()) object.type = type;
    const ConfigValue inherited = std::exchange(object.properties, source.properties(node));
    inherit(object.properties, inherited);

    const std::uint32_t gid = parse_gid(source, node, node.attribute("gid").as_string("0"));
    if (gid != 0) object.stamp = tilesets.stamp(gid, node);
    if (!node.child("text").empty()) object.text = read_text(source, node.child("text"));
    if (!node.child("polygon").empty()) object.shape = Object::Shape::polygon;
    if (!node.child("polyline").empty()) {
        object.shape = Object::Shape::polyline;
        object.polyline = read_points(source, node.child("polyline"));
    }
    return object;
}

std::size_t details_of(const Object& object) {
    std::size_t letters = object.name.size() + object.type.size() + (object.text ? object.text->words.size() : 0);
    for (const ConfigValue& property : object.properties.items) letters += property.key.size() + property.text.size();
    return 1 + object.properties.items.size() + object.polyline.size() + letters / letters_to_a_detail;
}

}  // namespace

Object ObjectReader::read(pugi::xml_node node) {
    Object object =
        overlaid(node.attribute("template").empty() ? Object{} : template_of(node), *map_, *tilesets_, node);
    for (Vec2& point : object.polyline) point = rotated(point, object.rotation);
    if (object.stamp) {
        const Tile& tile = *object.stamp->tile;
        if (object.size == Vec2{}) object.size = tile.image.size;
        if (object.type.empty()) object.type = tile.type;
        inherit(object.properties, tile.properties);
    }
    // These two classes are only there for Tiled to offer their properties.
    if (object.type == "picture" || object.type == "text") object.type.clear();
    details_ += details_of(object);
    if (details_ > most_details) {
        map_->fail(node, fmt::format("a map may have {} objects, properties and points in all", most_details));
    }
    return object;
}

const Object& ObjectReader::template_of(pugi::xml_node node) {
    const std::string path = map_->file(node, "template");
    if (const auto known = templates_.find(path); known != templates_.end()) return known->second;

    const TiledDocument source(map_->files(), path, "template");
    const pugi::xml_node model = source.root().child("object");
    if (model.empty()) source.fail(source.root(), "a template needs an <object>");
    // Its tile is numbered by its own tileset, which the map need not have.
    Tilesets own(source);
    return templates_[path] = overlaid({}, source, own, model);
}

}  // namespace turncoat::tiled
