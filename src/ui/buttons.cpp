#include "ui/buttons.hpp"

#include <array>

namespace turncoat {
namespace {

// In layout units. A finger hides what it aims at.
constexpr float mouse_slack = 5;
constexpr float finger_slack = 16;

struct NamedKey {
    std::string_view name;
    bool MenuInput::* key;
    std::optional<Action> prompted{};  ///< A direction's prompt tells how to steer, and is no offer.
};

constexpr std::array<NamedKey, 9> named_keys{{{"confirm", &MenuInput::confirm, Action::confirm},
                                              {"back", &MenuInput::back, Action::back},
                                              {"extra", &MenuInput::extra, Action::extra},
                                              {"restart", &MenuInput::restart, Action::restart},
                                              {"pause", &MenuInput::pause, Action::pause},
                                              {"up", &MenuInput::up},
                                              {"down", &MenuInput::down},
                                              {"left", &MenuInput::left},
                                              {"right", &MenuInput::right}}};

bool is_text(const WidgetRef& piece) {
    return piece.widget().design().type == LayoutNode::Type::text;
}

class ButtonFinder {
public:
    explicit ButtonFinder(const Pointer& pointer)
        : pointer_(&pointer),
          window_(viewport_of(pointer.frame)),
          point_(in_layout(pointer, pointer.position)),
          least_gap_(pointer.touch ? finger_slack : mouse_slack) {}

    void search(const WidgetRef& layer) {
        std::optional<WidgetRef> waiting;  // For the next piece, which may be its caption.
        layer.for_each_child([&](const WidgetRef& piece) {
            const bool showing = piece.showing(window_.form);
            if (waiting) try_piece(*waiting, showing && is_text(piece) ? piece : *waiting);
            waiting = showing ? std::optional(piece) : std::nullopt;
        });
        if (waiting) try_piece(*waiting, *waiting);
    }

    const std::optional<ScreenButton>& nearest() const { return nearest_; }

private:
    void try_piece(const WidgetRef& piece, const WidgetRef& caption) {
        try_name(piece, caption);
        try_arrows(piece);
        search(piece);
    }

    void try_name(const WidgetRef& piece, const WidgetRef& caption) {
        const std::string_view name = piece.name();
        for (const NamedKey& named : named_keys) {
            if (!name.starts_with(named.name)) continue;
            const std::string_view suffix = name.substr(named.name.size());
            if (suffix == "-button" && is_near(piece.box(window_))) {
                std::vector<Id> parts{piece.widget().id()};
                for (const WidgetRef& part : piece.children()) parts.push_back(part.widget().id());
                offer({named.key, piece.box(window_), std::move(parts)});
            } else if (suffix == "-key" && named.prompted) {
                const Rect box = piece.box(window_).joined(inked(caption));
                if (is_near(box)) offer({named.key, box, {piece.widget().id(), caption.widget().id()}});
            }
        }
    }

    // The words between the arrows go forwards too, as the key that confirms would.
    void try_arrows(const WidgetRef& piece) {
        const std::string_view words = piece.words();
        if (!words.starts_with("‹") || !words.ends_with("›")) return;
        const Rect box = inked(piece);
        if (!is_near(box)) return;
        const float split = mix(box.min.x, box.max.x, 0.4f);
        offer({&MenuInput::left, {box.min, {split, box.max.y}}, {piece.widget().id()}});
        offer({&MenuInput::right, {{split, box.min.y}, box.max}, {piece.widget().id()}});
    }

    /// The part of a text's box that its words take up.
    Rect inked(const WidgetRef& text) const {
        const Rect box = text.box(window_);
        const Widget& widget = text.widget();
        const float width = text.screen().fonts().width_of(text.words(), widget.design().style) * widget.pose.scale.x;
        const float spare = box.size().x * (1 - width / std::max(widget.design().size.x, 1.0f));
        const float before = spare * anchor_point(widget.look.anchor).x;
        return {box.min + Vec2{before, 0}, box.max - Vec2{spare - before, 0}};
    }

    float gap_to(const Rect& box) const { return distance(point_, box.clamp(point_)); }

    bool is_near(const Rect& box) const {
        pointer_->note_target(box);
        return gap_to(box) <= least_gap_;
    }

    // Of two that overlap, the later is on top.
    void offer(ScreenButton button) {
        const float gap = gap_to(button.box);
        if (gap > least_gap_) return;
        least_gap_ = gap;
        nearest_ = std::move(button);
    }

    const Pointer* pointer_;
    Viewport window_;
    Vec2 point_;
    float least_gap_;
    std::optional<ScreenButton> nearest_;
};

}  // namespace

std::vector<Prompt> find_prompts(const WidgetRef& root) {
    std::vector<Prompt> prompts;
    for (const NamedKey& named : named_keys) {
        const bool is_prompt = is_text(root) && root.name() == std::string(named.name) + "-key";
        if (is_prompt && named.prompted) prompts.push_back({root, *named.prompted});
    }
    for (const WidgetRef& child : root.children()) std::ranges::copy(find_prompts(child), std::back_inserter(prompts));
    return prompts;
}

std::optional<ScreenButton> button_under(const WidgetRef& root, const Pointer& pointer) {
    if (pointer.frame == Vec2{}) return std::nullopt;
    ButtonFinder finder(pointer);
    finder.search(root);
    return finder.nearest();
}

}  // namespace turncoat
