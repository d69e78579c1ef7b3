// One open map, tileset or template, and what the three have in common. For the Tiled readers only.
#pragma once

#include <string>
#include <string_view>

#include "content/parse/xml.hpp"
#include "content/tiled/tiled.hpp"

namespace turncoat::tiled {

inline constexpr Range any_place{-10'000'000, 10'000'000};
inline constexpr Range any_id{0, 0x0fffffff};

class TiledDocument {
public:
    /// `kind` is the element that the file must start with.
    TiledDocument(const Vfs& files, const std::string& path, std::string_view kind);

    const Vfs& files() const { return *files_; }
    pugi::xml_node root() const { return xml_.root(); }
    [[noreturn]] void fail(pugi::xml_node node, std::string_view problem) const { xml_.fail(node, problem); }

    ConfigValue attribute(pugi::xml_node node, const char* name, const char* fallback = "") const;
    Vec2 point(pugi::xml_node node, const char* x, const char* y, const char* fallback = "0") const;
    ConfigValue properties(pugi::xml_node owner) const;

    /// The file that an attribute names. Throws an Error if it is not there.
    std::string file(pugi::xml_node node, const char* name) const;

    /// The whole of an `<image>`. As in Tiled, its size is that of the file, whatever the element says.
    Image image(pugi::xml_node node) const;

private:
    const Vfs* files_;
    XmlDocument xml_;
    std::string folder_;
};

std::string class_of(pugi::xml_node node);

/// One frame of an image that is cut up in that way.
Image cut(Image whole, const SheetSlicing& slicing, int frame = 0);

/// Adds the properties that `own` does not have yet.
void inherit(ConfigValue& own, const ConfigValue& inherited);

}  // namespace turncoat::tiled
