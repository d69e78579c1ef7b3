// Draws a Tiled map to a file, as Tiled itself would.
#include "app/commands/commands.hpp"

#include <fmt/format.h>

#include "app/commands/output_file.hpp"
#include "content/layout/layout.hpp"
#include "content/tiled/tile_placement.hpp"
#include "object/node.hpp"
#include "platform/image/image_compositor.hpp"

namespace turncoat {
namespace {

constexpr float most_pixels = 128e6f;
constexpr float widest_png = 1e6f;  // libpng writes no more.

class MapPainter {
public:
    MapPainter(const Vfs& files, Vec2 size)
        : compositor(static_cast<int>(size.x), static_cast<int>(size.y)), files_(files), view_{{}, size} {}

    void paint(const LayoutNode& layer, const Sprite& parent) {
        const Sprite sprite{layer.look, parent.position + layer.offset, combine(parent.pose, layer.pose)};
        if (!sprite.pose.visible) return;
        const auto draw = [this](const Sprite& piece) { compositor.draw(piece); };

        if (layer.type == LayoutNode::Type::tiles) {
            for (const auto& [gid, stamp] : layer.grid->stamps) {
                const tiled::Image& image = tiled::image_at(*stamp.tile, 0);
                load(image.look.image, image.path, image.slicing);
            }
            tiled::place_tiles(*layer.grid, sprite, view_, 0, draw);
        }
        if (layer.type == LayoutNode::Type::picture) {
            load(layer.look.image, layer.file, layer.slicing);
            tiled::place_copies(sprite, layer.size, layer.repeat_x, layer.repeat_y, view_, draw);
        }
        for (const LayoutNode& child : layer.children) paint(child, sprite);
    }

    ImageCompositor compositor;

private:
    void load(ImageId image, const std::string& path, const std::optional<SheetSlicing>& slicing) {
        if (!compositor.has(image)) compositor.load(image, files_.describe(path), files_.read(path), slicing);
    }

    const Vfs& files_;
    Rect view_;
};

// The layers themselves stay, because Tiled makes room in the picture for their offsets.
void remove_objects(tiled::Layer& layer) {
    layer.objects.clear();
    for (tiled::Layer& child : layer.layers) remove_objects(child);
}

}  // namespace

void save_map_picture(const std::filesystem::path& map, const std::filesystem::path& png) {
    const ReadLog inputs;
    const auto [files, path] = open_loose_file(map);
    tiled::Map read = tiled::read_map(files, path);
    remove_objects(read.root);
    const Layout layout = layout_for_viewing(read, files);

    const Vec2 size = layout.size;
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > widest_png || size.x * size.y > most_pixels) {
        throw Error(
            {layout.file},
            fmt::format(
                "its picture would measure {:.0f}x{:.0f}, and must have 1 to {:.0f} pixels, at most {:.0f} a side",
                size.x, size.y, most_pixels, widest_png));
    }
    MapPainter painter(files, size);
    painter.paint(layout.root, {});
    check_output(png, OutputKind::png, inputs);
    painter.compositor.save_png(png);
}

}  // namespace turncoat
