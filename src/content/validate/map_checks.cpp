#include "content/validate/map_checks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/gameplay/stage_objects.hpp"

namespace turncoat {
namespace {

void check_hidden(const tiled::Layer& layer, bool hidden, const Definitions& definitions, Diagnostics& diagnostics) {
    hidden = hidden || !layer.visible;
    const auto unseen = std::ranges::find_if(layer.objects, [&](const tiled::Object& object) {
        return (hidden || !object.visible) && definitions.find_kind(object.type);
    });
    if (unseen != layer.objects.end()) {
        diagnostics.warn(unseen->properties.where,
                         fmt::format("this {} is hidden in Tiled, and still appears; to leave it out, clear its class",
                                     unseen->type));
    }
    for (const tiled::Layer& child : layer.layers) check_hidden(child, hidden, definitions, diagnostics);
}

bool is_shared_path(const tiled::Object& line, std::span<const tiled::Object> all) {
    return std::ranges::any_of(all, [id = std::to_string(line.id)](const tiled::Object& object) {
        const auto path = std::ranges::find(object.properties.items, "path", &ConfigValue::key);
        return path != object.properties.items.end() && path->text == id;
    });
}

void check_classes(const tiled::Layer& layer, std::span<const tiled::Object> spawns, const Definitions& definitions,
                   Diagnostics& diagnostics) {
    for (const tiled::Object& object : layer.objects) {
        if (!object.type.empty() || object.stamp || object.text || is_shared_path(object, spawns)) continue;
        if (definitions.find_kind(object.name)) {
            diagnostics.warn(
                object.properties.where,
                fmt::format("'{}' is this object's name, so it spawns nothing; make that its class", object.name));
        } else if (!object.polyline.empty()) {
            diagnostics.warn(object.properties.where, "nothing flies this line; give it a hull as its class");
        }
    }
    for (const tiled::Layer& child : layer.layers) check_classes(child, spawns, definitions, diagnostics);
}

}  // namespace

void check_blend_modes(const tiled::Layer& layer, Diagnostics& diagnostics) {
    if (!layer.undrawn_mode.empty()) {
        diagnostics.add(
            layer.properties.where,
            fmt::format("the blend mode '{}' would be drawn as Normal; use Add or Multiply", layer.undrawn_mode));
    }
    for (const tiled::Layer& child : layer.layers) check_blend_modes(child, diagnostics);
}

void check_spawn_objects(const tiled::Map& map, const Definitions& definitions, Diagnostics& diagnostics) {
    check_hidden(map.root, false, definitions, diagnostics);
    std::vector<tiled::Object> spawns = stage_objects(map);
    std::erase_if(spawns, [](const tiled::Object& object) {
        return std::ranges::count(object.properties.items, "path", &ConfigValue::key) == 0;
    });
    check_classes(map.root, spawns, definitions, diagnostics);
}

}  // namespace turncoat
