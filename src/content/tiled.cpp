#include "content/tiled.hpp"

#include <fmt/format.h>

#include <map>
#include <sstream>

#include "content/look.hpp"
#include "content/xml.hpp"
#include "core/angle.hpp"

namespace turncoat::tiled {
namespace {

constexpr Range any_place{-10'000'000, 10'000'000};
constexpr Range any_id{0, 0x0fffffff};

// The top bits of a tile's global id.
constexpr std::uint32_t flipped_horizontally = 0x80000000;
constexpr std::uint32_t flipped_vertically = 0x40000000;
constexpr std::uint32_t id_bits = 0x0fffffff;

constexpr std::array<std::pair<std::string_view, int>, 4> column_words{
    {{"left", 0}, {"justify", 0}, {"center", 1}, {"right", 2}}};
constexpr std::array<std::pair<std::string_view, int>, 3> row_words{{{"top", 0}, {"center", 1}, {"bottom", 2}}};

/// One open map or tileset file.
class Source {
public:
    Source(const Files& files, const std::string& path)
        : xml(files.read(path), files.describe(path)), folder_(folder_of(path)) {}

    Value attribute(pugi::xml_node node, const char* name, const char* fallback = "") const {
        return {Value::Type::text, xml.locate(node), name, 0, node.attribute(name).as_string(fallback)};
    }

    Vec2 point(pugi::xml_node node, const char* x, const char* y, const char* fallback = "0") const {
        return {attribute(node, x, fallback).as_number(any_place), attribute(node, y, fallback).as_number(any_place)};
    }

    std::string path_in(pugi::xml_node node) const {
        return Files::locate(folder_, node.attribute("source").as_string(), xml.locate(node));
    }

    Image image(pugi::xml_node node) const {
        const Range side{1, 100'000};
        return {path_in(node),
                {attribute(node, "width").as_number(side), attribute(node, "height").as_number(side)},
                xml.locate(node)};
    }

    Value properties(pugi::xml_node owner) const {
        Value table{.where = xml.locate(owner), .key = "properties"};
        for (const pugi::xml_node node : owner.child("properties").children("property")) {
            Value& property = table.items.emplace_back(attribute(node, "value", node.text().as_string()));
            property.key = node.attribute("name").as_string();
            // Tiled writes a file's path from the map, and the game's paths start at the top of the assets.
            if (attribute(node, "type").text == "file")
                property.text = Files::locate(folder_, property.text, property.where);
        }
        return table;
    }

    XmlDocument xml;

private:
    std::string folder_;
};

/// An object that shows a tile takes the tile's class and properties, where it has none of its own.
struct Stamp {
    Tile tile;
    std::string type;
    Value properties;
};

std::string class_of(pugi::xml_node node) {
    return node.attribute("type").as_string(node.attribute("class").as_string());
}

class MapReader {
public:
    MapReader(const Files& files, const std::string& path) : files_(files), source_(files, path) {}

    Map read() {
        const pugi::xml_node root = source_.xml.root();
        if (std::string_view(root.name()) != "map")
            source_.xml.fail(root, "is not a Tiled map: it must start with <map>");
        if (source_.attribute(root, "orientation", "orthogonal").text != "orthogonal") {
            source_.xml.fail(root, "only orthogonal maps are read; in Tiled, set Map Properties > Orientation");
        }
        if (root.attribute("infinite").as_bool()) {
            source_.xml.fail(root, "a map needs a fixed size; in Tiled, clear Map Properties > Infinite");
        }
        for (const pugi::xml_node tileset : root.children("tileset")) read_tileset(tileset);
        return {source_.point(root, "width", "height") * source_.point(root, "tilewidth", "tileheight"), layer(root)};
    }

private:
    void read_tileset(pugi::xml_node reference) {
        const int first_id = source_.attribute(reference, "firstgid").as_integer(any_id);
        if (reference.attribute("source").empty()) {
            read_tiles(source_, reference, first_id);
            return;
        }
        const std::string path = source_.path_in(reference);
        files_.require(path, source_.xml.locate(reference));
        const Source external(files_, path);
        read_tiles(external, external.xml.root(), first_id);
    }

    void read_tiles(const Source& source, pugi::xml_node tileset, int first_id) {
        if (!tileset.child("image").empty()) {
            source.xml.fail(tileset, "only image collections are read; in Tiled, make a Collection of Images");
        }
        const Value alignment = source.attribute(tileset, "objectalignment", "unspecified");
        const Anchor anchor =
            alignment.text == "unspecified" ? Anchor::bottom_left : alignment.as_choice<Anchor>(anchor_words);
        for (const pugi::xml_node tile : tileset.children("tile")) {
            if (tile.child("image").empty()) continue;
            tiles_[first_id + source.attribute(tile, "id").as_integer(any_id)] = {
                {source.image(tile.child("image")), anchor}, class_of(tile), source.properties(tile)};
        }
    }

    Layer layer(pugi::xml_node node) const {
        Layer read{.name = node.attribute("name").as_string(),
                   .offset = source_.point(node, "offsetx", "offsety"),
                   .parallax = source_.point(node, "parallaxx", "parallaxy", "1"),
                   .opacity = source_.attribute(node, "opacity", "1").as_number(ranges::share),
                   .visible = node.attribute("visible").as_bool(true),
                   .repeat_x = node.attribute("repeatx").as_bool(),
                   .repeat_y = node.attribute("repeaty").as_bool(),
                   .properties = source_.properties(node)};
        if (!node.attribute("tintcolor").empty()) read.tint = source_.attribute(node, "tintcolor").as_colour();

        for (const pugi::xml_node child : node.children()) {
            const std::string_view name = child.name();
            if (name == "objectgroup" || name == "imagelayer" || name == "group") read.layers.push_back(layer(child));
            if (name == "object") read.objects.push_back(object(child));
            if (name == "image") read.image = source_.image(child);
            if (name == "layer") source_.xml.fail(child, "tile layers are not read; use an object layer");
        }
        // Unless a layer says otherwise, Tiled draws its objects from the top of the map down.
        if (source_.attribute(node, "draworder").text != "index") {
            std::ranges::sort(read.objects, {}, [](const Object& one) { return std::pair(one.position.y, one.id); });
        }
        return read;
    }

    Object object(pugi::xml_node node) const {
        if (!node.attribute("template").empty()) {
            source_.xml.fail(node, "templates are not read; in Tiled, choose Detach on this object");
        }
        Object read{.id = source_.attribute(node, "id", "0").as_integer(any_id),
                    .name = node.attribute("name").as_string(),
                    .type = class_of(node),
                    .position = source_.point(node, "x", "y"),
                    .size = source_.point(node, "width", "height"),
                    .rotation = source_.attribute(node, "rotation", "0").as_number(any_place),
                    .visible = node.attribute("visible").as_bool(true),
                    .properties = source_.properties(node)};
        if (!node.attribute("gid").empty()) apply_tile(node, read);
        if (!read.type.empty() && !node.child("polygon").empty()) {
            source_.xml.fail(node, "a polygon cannot be flown; draw a polyline, which is left open");
        }
        if (!node.child("text").empty()) read.text = text(node.child("text"));
        if (!node.child("polyline").empty()) read.polyline = polyline(node.child("polyline"));
        for (Vec2& point : read.polyline) point = rotated(point, read.rotation);
        return read;
    }

    void apply_tile(pugi::xml_node node, Object& object) const {
        const std::uint32_t gid = node.attribute("gid").as_uint();
        const auto found = tiles_.find(static_cast<int>(gid & id_bits));
        if (found == tiles_.end()) source_.xml.fail(node, fmt::format("no tileset has tile {}", gid & id_bits));
        const Stamp& stamp = found->second;
        object.tile = stamp.tile;
        object.tile->flip =
            static_cast<Flip>(((gid & flipped_horizontally) != 0 ? 1 : 0) + ((gid & flipped_vertically) != 0 ? 2 : 0));
        if (object.size == Vec2{}) object.size = stamp.tile.image.size;
        if (object.type.empty()) object.type = stamp.type;
        std::vector<Value>& own = object.properties.items;
        for (const Value& inherited : stamp.properties.items) {
            if (std::ranges::find(own, inherited.key, &Value::key) == own.end()) own.push_back(inherited);
        }
    }

    Text text(pugi::xml_node node) const {
        const int column = source_.attribute(node, "halign", "left").as_choice<int>(column_words);
        const int row = source_.attribute(node, "valign", "top").as_choice<int>(row_words);
        return {source_.attribute(node, "pixelsize", "16").as_number({1, 500}), node.attribute("bold").as_bool(),
                source_.attribute(node, "color", "#000000").as_colour(), static_cast<Anchor>(row * 3 + column)};
    }

    std::vector<Vec2> polyline(pugi::xml_node node) const {
        std::vector<Vec2> points;
        Value coordinate = source_.attribute(node, "points");
        std::istringstream pairs(coordinate.text);
        for (std::string pair; pairs >> pair;) {
            const std::size_t comma = pair.find(',');
            coordinate.text = pair.substr(0, comma);
            const float x = coordinate.as_number(any_place);
            coordinate.text = comma == std::string::npos ? "" : pair.substr(comma + 1);
            points.push_back({x, coordinate.as_number(any_place)});
        }
        if (points.size() < 2) source_.xml.fail(node, "a polyline needs at least two points");
        return points;
    }

    const Files& files_;
    Source source_;
    std::map<int, Stamp> tiles_;
};

}  // namespace

Map read_map(const Files& files, const std::string& path) {
    return MapReader(files, path).read();
}

}  // namespace turncoat::tiled
