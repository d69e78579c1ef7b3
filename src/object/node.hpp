// A game object that can have a name, a parent and children, and that draws itself as a sprite.
#pragma once

#include <optional>

#include "core/angle.hpp"
#include "core/name.hpp"
#include "object/game_object.hpp"
#include "object/tint_animation.hpp"

namespace turncoat {

/// A child's pose as it is seen, given its parent's.
constexpr Transform combine(const Transform& parent, const Transform& child) {
    return {parent.rotation + child.rotation, parent.scale * child.scale, parent.alpha * child.alpha,
            parent.visible && child.visible};
}

/// `position` is always absolute. A root moves by changing it, and a child by changing `offset`.
template <class Context, class Input>
class Node : public GameObject<Context, Input> {
public:
    void update(Context& /*context*/, const Input& /*input*/) override {}
    void draw(DrawList& list, const Context& /*context*/) const override { list.add(sprite(list)); }

    /// The pose with everything inherited.
    Transform full_pose() const { return combine(inherited_pose_, pose); }
    Layer full_layer() const { return static_cast<Layer>(inherited_layer_ + layer); }

    /// The node as it looks `progress` of the way from the previous tick to this one.
    Sprite sprite(float progress) const {
        Sprite drawn{look, this->position, full_pose(), full_layer()};
        if (previous_) {
            drawn.position = mix(previous_->position, this->position, progress);
            drawn.pose.rotation -= turn_between(previous_->rotation, drawn.pose.rotation) * (1 - progress);
        }
        return drawn;
    }

    /// The node as it looks in the list's frame.
    Sprite sprite(const DrawList& list) const { return sprite(steered ? list.progress() : list.steady_progress()); }

    /// How far it has moved since the tick began.
    Vec2 last_move() const { return previous_ ? this->position - previous_->position : Vec2{}; }

    /// Moves without being drawn on the way.
    void jump_to(Vec2 place) {
        this->position = place;
        previous_.reset();
    }

    /// Moves where it was in the previous tick, and where it is now.
    void displace(Vec2 then, Vec2 now) {
        if (previous_) previous_->position += then;
        this->position += now;
    }

    void animate(const TintAnimation& animation) {
        animation_ = animation;
        look.tint = animation.current();
    }

    void set_tint(const Tint& tint) {
        animation_.reset();
        look.tint = tint;
    }

    /// The list calls this on every node before it updates any.
    void begin_tick() {
        previous_ = {this->position, full_pose().rotation};
        if (!animation_) return;
        animation_->advance();
        look.tint = animation_->current();
        if (animation_->finished()) animation_.reset();
    }

    /// Takes its place under a parent.
    void follow(const Node& parent) {
        inherited_pose_ = parent.full_pose();
        inherited_layer_ = parent.full_layer();
        steered = parent.steered;
        this->position = parent.position + rotated(offset * inherited_pose_.scale, inherited_pose_.rotation);
    }

    /// Makes what it inherited its own, so that it looks the same without its parent.
    void stand_alone() {
        pose = full_pose();
        layer = full_layer();
        inherited_pose_ = {};
        inherited_layer_ = 0;
        offset = {};
    }

    Name name;
    Vec2 offset;  ///< From the parent, before the parent's scale and rotation.
    Transform pose;
    SpriteDef look;
    Layer layer = 0;       ///< Added to the parent's. At 0 a child draws just after its parent.
    bool steered = false;  ///< By a player, who must see it answer at once. A child has its parent's.

private:
    struct Moment {
        Vec2 position;
        float rotation = 0;
    };

    Transform inherited_pose_;
    Layer inherited_layer_ = 0;
    std::optional<Moment> previous_;
    std::optional<TintAnimation> animation_;
};

}  // namespace turncoat
