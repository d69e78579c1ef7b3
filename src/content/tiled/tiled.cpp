#include "content/tiled/tiled.hpp"

#include <fmt/format.h>

#include "content/parse/table_reader.hpp"
#include "content/tiled/tile_grid.hpp"
#include "content/tiled/tiled_objects.hpp"

namespace turncoat::tiled {
namespace {

constexpr int most_layers = 2000;
constexpr float longest_side = 10'000'000;

class MapReader {
public:
    explicit MapReader(const TiledDocument& source) : source_(source) {}

    Map read() {
        const pugi::xml_node root = source_.root();
        Map map{.size = source_.point(root, "width", "height") * source_.point(root, "tilewidth", "tileheight"),
                .parallax_origin = source_.point(root, "parallaxoriginx", "parallaxoriginy")};
        if (std::min(map.size.x, map.size.y) < 0 || std::max(map.size.x, map.size.y) > longest_side) {
            source_.fail(root, fmt::format("a map's width and height must be from 0 to {:.0f} pixels", longest_side));
        }
        map.root = layer(root);
        map.bounds = root.attribute("infinite").as_bool() ? grids_.painted() : Rect{{}, map.size};
        return map;
    }

private:
    Layer layer(pugi::xml_node node) {
        const std::string_view kind = node.name();
        Layer read{.name = node.attribute("name").as_string(),
                   .offset = source_.point(node, "offsetx", "offsety"),
                   .parallax = source_.point(node, "parallaxx", "parallaxy", "1"),
                   .opacity = source_.attribute(node, "opacity", "1").as_number(ranges::share),
                   .visible = node.attribute("visible").as_bool(true),
                   .is_group = kind == "group" || kind == "map",
                   .repeat_x = node.attribute("repeatx").as_bool(),
                   .repeat_y = node.attribute("repeaty").as_bool(),
                   .properties = source_.properties(node)};
        if (!node.attribute("tintcolor").empty()) read.tint = source_.attribute(node, "tintcolor").as_colour();

        read_blend_mode(node.attribute("mode").as_string("normal"), read);
        if (kind == "layer") read.grid = grids_.read(node);
        if (kind == "imagelayer") read_image(node, read);
        if (kind == "objectgroup") read_objects(node, read);
        if (read.is_group) read_children(node, read);
        return read;
    }

    static void read_blend_mode(std::string_view mode, Layer& layer) {
        if (mode == "add") layer.blend = Blend::add;
        if (mode == "multiply") layer.blend = Blend::multiply;
        if (!layer.blend && mode != "normal") layer.undrawn_mode = mode;
    }

    void read_children(pugi::xml_node node, Layer& group) {
        for (const pugi::xml_node child : node.children()) {
            const std::string_view kind = child.name();
            if (kind != "layer" && kind != "objectgroup" && kind != "imagelayer" && kind != "group") continue;
            if (++layers_ > most_layers) source_.fail(child, fmt::format("a map may have {} layers", most_layers));
            group.layers.push_back(layer(child));
        }
    }

    void read_image(pugi::xml_node node, Layer& layer) const {
        // Early maps give an image layer a position, where later ones give an offset.
        if (node.attribute("offsetx").empty() && node.attribute("offsety").empty()) {
            layer.offset = source_.point(node, "x", "y");
        }
        const pugi::xml_node image = node.child("image");
        const bool chosen = !source_.attribute(image, "source").text.empty() || !image.child("data").empty();
        if (chosen) layer.image = source_.image(image);
    }

    void read_objects(pugi::xml_node node, Layer& layer) {
        for (const pugi::xml_node child : node.children("object")) layer.objects.push_back(objects_.read(child));
        // Unless a layer says otherwise, Tiled draws its objects from the top of the map down.
        if (source_.attribute(node, "draworder").text != "index") {
            std::ranges::sort(layer.objects, {}, [](const Object& one) { return std::pair(one.position.y, one.id); });
        }
    }

    const TiledDocument& source_;
    Tilesets tilesets_{source_};
    GridReader grids_{source_, tilesets_};
    ObjectReader objects_{source_, tilesets_};
    int layers_ = 0;
};

}  // namespace

Map read_map(const Vfs& files, const std::string& path) {
    const TiledDocument source(files, path, "map");
    if (source.attribute(source.root(), "orientation", "orthogonal").text != "orthogonal") {
        source.fail(source.root(), "only orthogonal maps are read; in Tiled, set Map Properties > Orientation");
    }
    return MapReader(source).read();
}

}  // namespace turncoat::tiled
