// Reports what in an SVG would not be drawn as an editor draws it.
#include <fmt/format.h>

#include "content/parse/xml.hpp"
#include "content/validate/media.hpp"
#include "svg/simplifier.hpp"

namespace turncoat {

void check_svg(std::string_view bytes, const std::string& file, Diagnostics& diagnostics) {
    const XmlDocument xml(bytes, file);
    if (std::string_view(xml.root().name()) != "svg") {
        xml.fail(xml.root(), fmt::format("the root element is <{}>; expected <svg>", xml.root().name()));
    }
    for (const auto& [element, problem] : svg::simplify(xml.root()).findings)
        diagnostics.add(xml.locate(element), problem);
}

}  // namespace turncoat
