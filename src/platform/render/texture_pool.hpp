// Owns every texture and font. Scenes ask for them through a scope, and objects hold only handles.
#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "object/sheet_slicing.hpp"
#include "platform/clock.hpp"
#include "platform/read_asset.hpp"
#include "platform/text/font_metrics.hpp"

namespace turncoat {

class RenderBackend;
class Display;
class Font;
struct Texture;

/// Must outlive its scopes.
class TexturePool {
    struct File;
    struct ScaledTexture;

public:
    /// Keeps what it loaded in the pool. What no other scope holds is freed when it ends.
    class Scope {
    public:
        Scope(Scope&&) noexcept = default;
        Scope& operator=(Scope&&) noexcept = default;
        ~Scope() = default;

        /// Queues an SVG or PNG that will be drawn at about `magnification` layout units to each of its own, and
        /// returns `Name(path)`. Throws an Error that names the file if it is missing, malformed or cut short.
        ImageId load(std::string_view path, float magnification = 1);
        /// The same for a sheet that is cut from the image, if there is a slicing. Returns their `image_id`.
        ImageId load(std::string_view path, const std::optional<SheetSlicing>& slicing, float magnification);
        /// The same for a recoloured copy, without the original. Returns `recoloured(Name(path), repaint)`.
        ImageId load(std::string_view path, Recolour recolour, float magnification);
        /// Loads the image at `path`, to be drawn wherever `missing` is asked for and is not loaded.
        void load_in_place_of(ImageId missing, std::string_view path, float magnification = 1);
        /// Queues a font size. Text in a size that nobody loaded is stretched from the nearest of its weight.
        void load(const TextStyle& style, float magnification = 1);

        Vec2 size_of(ImageId image) const { return pool_->size_of(image); }

        const FontMetrics& fonts() const { return pool_->fonts(); }

        /// An empty scope in the same pool, for what is needed for a shorter time than this one lasts.
        Scope open_another() const { return Scope(*pool_); }

        /// Whether all of it can be drawn, if not yet at the latest scale.
        bool ready() const;
        /// The share that is ready, from 0 to 1.
        float progress() const;

    private:
        friend TexturePool;
        explicit Scope(TexturePool& pool) : pool_(&pool) {}
        void hold(std::shared_ptr<ScaledTexture> scaled);

        TexturePool* pool_;
        std::vector<std::shared_ptr<ScaledTexture>> held_;
    };

    /// How long the scale must stay the same before `work` follows it.
    static constexpr std::chrono::milliseconds settling_time{200};

    TexturePool(Display& display, ReadAsset read);
    TexturePool(const TexturePool&) = delete;
    TexturePool& operator=(const TexturePool&) = delete;

    Scope open_scope() { return Scope(*this); }

    /// Cheap enough for every frame. The old textures go on drawing until their replacements are made.
    void set_scale(float pixels_per_layout_unit);
    /// Forgets every texture and queues it again, for when the graphics device has lost them.
    void invalidate();
    /// Reads every image and font again, and queues those that have changed. They draw as they were until then, and so
    /// does one that is gone. Throws an Error, and changes nothing, if one is now malformed.
    void refresh();

    /// Rasterises small images, and bands of large ones, until the budget is spent: at least one if any waits. An image
    /// that cannot be decoded throws an Error once, and from then on counts as ready and draws nothing.
    void work(Clock& clock, std::chrono::nanoseconds budget);
    /// Does all the work now.
    void finish();

    /// The whole image in its own units, or zero if it is not loaded.
    Vec2 size_of(ImageId image) const;
    /// It stays where it is, and follows a `refresh`. Throws an Error if a font cannot be read.
    const FontMetrics& fonts();
    /// How many images and font sizes are rasterised.
    int texture_count() const;
    /// The share of everything queued that is ready, from 0 to 1.
    float progress() const;

    /// The best there is for drawing at that size, or null.
    const Texture* texture(ImageId image, float pixels_per_unit) const;
    Font* font(bool bold, float pixels_per_em);

private:
    enum class Kind : bool { image, font };

    std::shared_ptr<ScaledTexture> request(std::string_view path, Kind kind, float magnification,
                                           const std::optional<SheetSlicing>& slicing = {},
                                           Recolour recolour = Recolour::none);
    const std::shared_ptr<const FallbackFonts>& fallbacks();
    void trim_fonts();
    void refresh_fonts();
    std::vector<std::shared_ptr<ScaledTexture>> scaled_textures() const;
    std::shared_ptr<ScaledTexture> best(Name file, float density) const;

    RenderBackend* backend_;
    ReadAsset read_;
    // Scopes own scaled textures and scaled textures own their file, so the pool only watches.
    std::unordered_map<Name, std::weak_ptr<File>, Name::Hash> files_;
    std::map<ImageId, ImageId> stand_ins_;
    std::shared_ptr<const FallbackFonts> fallbacks_;
    std::optional<FontMetrics> fonts_;
    float scale_ = 1;
    bool backlog_ = false;
    std::optional<std::chrono::nanoseconds> steady_since_;
};

}  // namespace turncoat
