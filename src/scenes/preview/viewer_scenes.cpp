// A sprite, or a map that is no stage, shown by itself.
#include "platform/render/renderer.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/scenes.hpp"
#include "ui/text_layout.hpp"

namespace turncoat {
namespace {

/// At the size that it has in play, over the sea and over a hull, and beside that as large as there is room for.
class SpriteViewer final : public Scene {
public:
    explicit SpriteViewer(std::string path) : path_(std::move(path)) {}

    void init(const Services& services, TexturePool::Scope& textures) override {
        screen_ = std::make_unique<Screen>(services.content.screen("sprite-viewer"), textures, services.audio);
        Screen& screen = *screen_;
        const float play_scale = screen["field"].area().size().y / field.size().y;
        const ImageId image = textures.load(path_, play_scale);
        const Vec2 size = textures.size_of(image);
        for (const WidgetRef& place : screen["in-play"].children()) {
            sprites_.push_back({{image}, place.area().centre(), {.scale = {play_scale, play_scale}}, -1});
        }
        const Rect room = screen["enlarged"].area();
        const float zoom = std::min(room.size().x / size.x, room.size().y / size.y);
        sprites_.push_back({{textures.load(path_, zoom)}, room.centre(), {.scale = {zoom, zoom}}, -1});

        screen["backdrops"].widget().layer = -2;
        fill_to_fit(screen["file"], stem_of(path_));
        screen["size"].fill(
            {{"width", std::to_string(std::lround(size.x))}, {"height", std::to_string(std::lround(size.y))}});
        screen.update();
    }

    void update(const TickInput& input, SceneStack& stack) override {
        if (input.menu.back) stack.reset();
    }

    void draw(const DrawContext& frame) const override {
        frame.list.reset();
        screen_->draw(frame.list);
        for (const Sprite& sprite : sprites_) frame.list.add(sprite);
        frame.renderer.draw(frame.list, frame.letterboxed().view);
    }

private:
    std::string path_;
    std::unique_ptr<Screen> screen_;
    std::vector<Sprite> sprites_;
};

/// At full size. The direction keys move over one that is larger than the window.
class MapViewer final : public Scene {
public:
    MapViewer(std::shared_ptr<const Layout> layout, std::string name, std::shared_ptr<Vec2> corner)
        : layout_(std::move(layout)), name_(std::move(name)), corner_(std::move(corner)) {}

    void init(const Services& services, TexturePool::Scope& textures) override {
        map_ = std::make_unique<Screen>(*layout_, textures, services.audio);
        caption_ = std::make_unique<Screen>(services.content.screen("map-viewer"), textures, services.audio);
        fill_to_fit((*caption_)["file"], name_);
        const Vec2 spare = layout_size - layout_->size;
        (*caption_)["hint"].show(spare.x < 0 || spare.y < 0);
        caption_->update();
        pan({});
        map_->root().snap();
    }

    void update(const TickInput& input, SceneStack& stack) override {
        constexpr float speed = 14;
        if (input.menu.back) stack.reset();
        map_->update();
        pan(input.play.seats[0].stick() * speed);
        map_->root().snap();
    }

    void draw(const DrawContext& frame) const override {
        map_->draw(frame.letterboxed());
        caption_->draw(frame.letterboxed());
    }

private:
    // A map that fits is centred, and one that does not never shows what lies beyond its edge.
    void pan(Vec2 step) const {
        const auto confine = [](float place, float spare) {
            return spare >= 0 ? std::floor(spare / 2) : std::clamp(place, spare, 0.0f);
        };
        const Vec2 spare = layout_size - layout_->size;
        Vec2& corner = *corner_;
        corner = {confine(corner.x - std::round(step.x), spare.x), confine(corner.y - std::round(step.y), spare.y)};
        map_->root().widget().position = corner;
    }

    std::shared_ptr<const Layout> layout_;
    std::string name_;
    std::shared_ptr<Vec2> corner_;
    std::unique_ptr<Screen> map_;
    std::unique_ptr<Screen> caption_;
};

}  // namespace

std::unique_ptr<Scene> sprite_viewer_scene(const std::string& path) {
    return std::make_unique<SpriteViewer>(path);
}

std::unique_ptr<Scene> map_viewer_scene(std::shared_ptr<const Layout> layout, const std::string& name,
                                        std::shared_ptr<Vec2> corner) {
    return std::make_unique<MapViewer>(std::move(layout), name, std::move(corner));
}

}  // namespace turncoat
