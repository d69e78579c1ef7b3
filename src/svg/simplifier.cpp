#include "svg/simplifier.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "svg/document.hpp"
#include "svg/paint.hpp"
#include "svg/path_data.hpp"
#include "svg/plain_writer.hpp"
#include "svg/shapes.hpp"

namespace turncoat::svg {
namespace {

// Clones of clones multiply, so the size of the file bounds none of these.
constexpr int most_elements = 200'000;
constexpr std::size_t most_written = std::size_t{128} << 20U;
constexpr int most_layers = 128;

using Advice = std::pair<std::string_view, std::string_view>;

constexpr auto undrawn_elements = std::to_array<Advice>({
    {"text", "convert it to paths"},
    {"flowRoot", "convert it to paths"},
    {"image", "use a PNG file in place of the SVG"},
    {"foreignObject", "draw it with paths"},
});

constexpr auto ignored_properties = std::to_array<Advice>({
    {"filter", "draw the effect with gradients, or use a PNG"},
    {"mix-blend-mode", "use the normal blend mode, or a PNG"},
    {"css-transform", "export with presentation attributes"},
    {"transform-origin", "apply the transform to the shape"},
    {"vector-effect", "convert the stroke to a path"},
});

/// What an element takes from those around it.
struct Context {
    Style style;
    Matrix transform;
    Box viewport;
    double opacity = 1;     ///< That of the groups which have no layer of their own.
    bool clipping = false;  ///< Only the outlines of shapes count.
    int depth = 0;
};

pugi::xml_node only_child(pugi::xml_node element) {
    return element.first_child() == element.last_child() ? element.first_child() : pugi::xml_node();
}

class Simplifier {
public:
    explicit Simplifier(pugi::xml_node root) : root_(root), document_(root) {}

    Simplified run() {
        const Vec2 size = size_of(root_);
        Box box{0, 0, static_cast<double>(size.x), static_cast<double>(size.y)};
        Context context{.transform = fit_view_box(root_, box), .viewport = view_box_of(root_).value_or(box)};
        // Paths that stay untransformed can be culled, when the image is drawn in bands.
        if (std::abs(context.viewport.width * box.height / (context.viewport.height * box.width) - 1) < 1e-6) {
            box = context.viewport;
            context.transform = {};
        }
        start_tag_ = fmt::format(R"(<svg width="{}" height="{}" viewBox="{} {} {} {}">)", size.x, size.y, box.x, box.y,
                                 box.width, box.height);
        open_.emplace_back();
        visit(root_, context);
        if (open_.back().children.empty()) return {{writer_.take(start_tag_)}, std::move(document_.findings)};
        flush();
        return {std::move(open_.back()), std::move(document_.findings)};
    }

private:
    void complain(pugi::xml_node element, std::string problem) {
        document_.findings.emplace(element, std::move(problem));
    }

    void flush() {
        written_ += writer_.size();
        if (!writer_.empty()) open_.back().children.push_back({writer_.take(start_tag_)});
    }

    void in_layer(Layer layer, auto&& draw) {
        ++layers_;
        flush();
        open_.push_back(std::move(layer));
        draw();
        flush();
        Layer done = std::move(open_.back());
        open_.pop_back();
        open_.back().children.push_back(std::move(done));
    }

    bool has_room_for_layer() {
        if (layers_ < most_layers) return true;
        complain(root_, fmt::format("has over {} clips, masks and translucent groups; use a PNG", most_layers));
        return false;
    }

    bool can_go_on(const Context& context) {
        if (context.depth < Document::deepest && ++elements_ <= most_elements &&
            written_ + writer_.size() < most_written)
            return true;
        complain(root_, "has too many shapes, or a clone, clip or mask that is part of itself");
        return false;
    }

    bool is_drawn(pugi::xml_node element, bool by_use) {
        const std::string_view name = element.name();
        for (const auto& [undrawn, advice] : undrawn_elements) {
            if (name == undrawn) complain(element, fmt::format("<{}> would not be drawn; {}", name, advice));
        }
        constexpr auto drawn = std::to_array<std::string_view>(
            {"a", "circle", "ellipse", "g", "line", "path", "polygon", "polyline", "rect", "svg", "switch", "use"});
        return std::ranges::binary_search(drawn, name) || (name == "symbol" && by_use);
    }

    /// `use` is the element that has asked for a copy of this one, if any has.
    void visit(pugi::xml_node element, const Context& outer, pugi::xml_node use = {}) {
        if (element.type() != pugi::node_element || !can_go_on(outer)) return;
        Context context{document_.styles.of(element, outer.style),
                        outer.transform * parse_transform(element.attribute("transform").value()),
                        outer.viewport,
                        outer.opacity,
                        outer.clipping,
                        outer.depth + 1};
        const Style& style = context.style;
        if (style["display"] == "none" || !is_drawn(element, !use.empty())) return;
        for (const auto& [property, advice] : ignored_properties) {
            const std::string_view name = property.substr(property.starts_with("css-") ? 4 : 0);
            if (style.has(property)) complain(element, fmt::format("'{}' would be ignored; {}", name, advice));
        }
        if (std::string_view(element.name()) == "use") {
            const Box place = box_of(element, context.viewport);
            context.transform = context.transform * Matrix{.e = place.x, .f = place.y};
        }

        // Shapes that overlap must not show through each other, so a group is drawn first and faded afterwards.
        const double opacity = context.clipping ? 1 : style.share("opacity");
        const bool fades_as_one = opacity < 1 && !is_lone_shape(element);
        if (!(fades_as_one || style.has("clip-path") || style.has("mask")) || !has_room_for_layer()) {
            context.opacity *= opacity;
            draw(element, context, use);
            return;
        }
        in_layer({.opacity = static_cast<float>(opacity)}, [&] {
            draw(element, context, use);
            apply_clip(element, context, style["clip-path"]);
            if (!context.clipping) apply_mask(element, context);
        });
    }

    static bool is_lone_shape(pugi::xml_node element) {
        const std::string_view name = element.name();
        if (name == "g") return std::string_view(only_child(element).name()) == "path";
        return name != "use" && name != "svg" && name != "symbol" && name != "a" && name != "switch";
    }

    void draw(pugi::xml_node element, const Context& context, pugi::xml_node use) {
        const std::string_view name = element.name();
        if (const std::optional<std::string> path = path_of(element, context.viewport)) {
            draw_shape({element, context.style, *path, context.viewport}, context);
        } else if (name == "use") {
            const pugi::xml_node clone = element;
            const pugi::xml_node original = document_.linked_by(clone);
            if (original.empty()) complain(element, "<use> names nothing in this file; unlink the clone");
            visit(original, context, clone);
        } else if (name == "switch") {
            // Illustrator offers its own data first, to whatever can read that.
            visit(element.find_child([](pugi::xml_node child) {
                return child.type() == pugi::node_element && child.attribute("requiredExtensions").empty() &&
                       child.attribute("systemLanguage").empty();
            }),
                  context);
        } else if ((name == "svg" || name == "symbol") && element != root_) {
            draw_viewport(element, context, use);
        } else {
            visit_children(element, context);
        }
    }

    void visit_children(pugi::xml_node element, const Context& context) {
        for (const pugi::xml_node child : element.children()) visit(child, context);
    }

    void draw_viewport(pugi::xml_node element, const Context& context, pugi::xml_node use) {
        Box box = box_of(element, context.viewport, {0, 0, context.viewport.width, context.viewport.height});
        const Box asked = box_of(use, context.viewport, box);
        box = {box.x, box.y, asked.width, asked.height};
        Context inner = context;
        inner.transform = context.transform * fit_view_box(element, box);
        inner.viewport = view_box_of(element).value_or(box);
        const std::string_view overflow = context.style["overflow"];
        if (overflow == "visible" || overflow == "auto" || !has_room_for_layer()) {
            visit_children(element, inner);
            return;
        }
        in_layer({}, [&] {
            visit_children(element, inner);
            keep_inside(box, context.transform);
        });
    }

    void keep_inside(const Box& box, const Matrix& transform) {
        in_layer({.role = Layer::Role::alpha_mask}, [&] { writer_.add_stencil(path_around(box), transform, ""); });
    }

    void draw_shape(const Shape& shape, const Context& context) {
        const Style& style = shape.style;
        if (shape.path.empty() || style["visibility"] == "hidden" || style["visibility"] == "collapse") return;
        if (context.clipping) {
            writer_.add_stencil(shape.path, context.transform, style["clip-rule"]);
            return;
        }
        const Paint fill = paint_of(document_, shape, "fill");
        const Paint stroke = stroke_width_of(shape) > 0 ? paint_of(document_, shape, "stroke") : Paint{};
        check_stroke(shape, context.transform, stroke.shows());
        const auto paint_both = [&](double opacity) {
            const std::string_view order = style["paint-order"];
            const bool stroke_first = stroke.shows() && order.find("stroke") < order.find("fill");
            if (stroke_first) writer_.add(shape, context.transform, {}, stroke, opacity);
            writer_.add(shape, context.transform, fill, stroke_first ? Paint{} : stroke, opacity);
        };
        if (fill.shows() && stroke.shows() && context.opacity < 1 && has_room_for_layer()) {
            in_layer({.opacity = static_cast<float>(context.opacity)}, [&] { paint_both(1); });
        } else if (fill.shows() || stroke.shows()) {
            paint_both(context.opacity);
        }
    }

    // SDL2_image draws a stroke after the transform, at one width all round.
    void check_stroke(const Shape& shape, const Matrix& transform, bool shows) {
        constexpr double unnoticed = 1.5;
        if (shows && transform.distortion() > unnoticed)
            complain(shape.element, "a stretched stroke would be drawn at one width; convert the stroke to a path");
        for (const std::string_view marker : {"marker", "marker-start", "marker-mid", "marker-end"}) {
            if (shape.style.has(marker))
                complain(shape.element, "markers would not be drawn; convert the stroke to a path");
        }
    }

    /// For the shapes in a clip or a mask. `units` is the attribute that may measure them by the element's own box.
    Context context_within(pugi::xml_node stencil, const char* units, pugi::xml_node element, const Context& context) {
        Context inner{
            document_.styles.in_place(stencil), context.transform, context.viewport, 1, false, context.depth + 1};
        inner.transform = inner.transform * parse_transform(stencil.attribute("transform").value());
        if (std::string_view(stencil.attribute(units).value()) != "objectBoundingBox") return inner;
        const std::optional<Box> bounds = bounds_of_path(path_of(element, context.viewport).value_or(""));
        if (!bounds)
            complain(element, fmt::format("only a shape can be masked by fractions; set {} to userSpaceOnUse", units));
        inner.transform = inner.transform * Matrix::onto(bounds.value_or(context.viewport));
        return inner;
    }

    pugi::xml_node stencil_named(std::string_view reference, std::string_view kind, pugi::xml_node element) {
        if (reference.empty() || reference == "none") return {};
        const pugi::xml_node stencil = document_.find(reference);
        if (stencil.name() == kind) return stencil;
        complain(element, fmt::format("'{}' would be ignored; it must name a <{}> in this file", reference, kind));
        return {};
    }

    void apply_clip(pugi::xml_node element, const Context& context, std::string_view reference) {
        const pugi::xml_node clip = stencil_named(reference, "clipPath", element);
        if (clip.empty()) return;
        Context inner = context_within(clip, "clipPathUnits", element, context);
        inner.clipping = true;
        in_layer({.role = Layer::Role::alpha_mask}, [&] { visit_children(clip, inner); });
        if (inner.style.has("clip-path") && has_room_for_layer())
            apply_clip(element, context, inner.style["clip-path"]);
    }

    void apply_mask(pugi::xml_node element, const Context& context) {
        const pugi::xml_node mask = stencil_named(context.style["mask"], "mask", element);
        if (mask.empty()) return;
        const Context inner = context_within(mask, "maskContentUnits", element, context);
        const bool by_alpha = inner.style["mask-type"] == "alpha";
        in_layer({.role = by_alpha ? Layer::Role::alpha_mask : Layer::Role::luminance_mask},
                 [&] { visit_children(mask, inner); });
        if (std::string_view(mask.attribute("maskUnits").value()) != "userSpaceOnUse") return;
        const Box& all = context.viewport;
        keep_inside(box_of(mask, all, {-all.width / 10, -all.height / 10, all.width * 1.2, all.height * 1.2}),
                    context.transform);
    }

    pugi::xml_node root_;
    Document document_;
    std::string start_tag_;
    PlainWriter writer_;
    std::vector<Layer> open_;  ///< The innermost is last.
    int elements_ = 0;
    int layers_ = 0;
    std::size_t written_ = 0;
};

}  // namespace

Simplified simplify(pugi::xml_node root) {
    return Simplifier(root).run();
}

}  // namespace turncoat::svg
