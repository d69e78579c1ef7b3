// The icons and pictures of an Expedition. Each is found by its name, and one that is not installed is a question mark.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "content/content.hpp"
#include "platform/render/texture_pool.hpp"
#include "ui/screen.hpp"

namespace turncoat {

class ExpeditionArt {
public:
    ExpeditionArt(const Content& content, TexturePool::Scope& textures);

    SpriteDef of(const Boon& boon) const;
    SpriteDef of(const ShipClass& ship_class) const { return find(classes_, ship_class.name); }
    SpriteDef of(const Place& place) const;
    /// A kind of stop, or another picture in sprites/chart/.
    SpriteDef token(std::string_view name) const { return find(chart_, name); }
    SpriteDef scene(std::string_view name) const { return find(signals_, name); }
    SpriteDef unknown() const { return find(upgrades_, ""); }

    /// Shows an image in a picture's place, as large as fits its box. With none, or none loaded, it hides the picture.
    void put(const WidgetRef& picture, SpriteDef look) const;

private:
    using Folder = std::map<std::string, ImageId, std::less<>>;

    SpriteDef find(const Folder& folder, std::string_view name) const;

    TexturePool::Scope pool_;  ///< Holds nothing: it is only asked for sizes.
    Folder upgrades_;
    Folder classes_;
    Folder chart_;
    Folder signals_;
};

}  // namespace turncoat
