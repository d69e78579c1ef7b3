// The base of everything in an object list.
#pragma once

#include "core/vec2.hpp"
#include "object/draw_list.hpp"
#include "object/id.hpp"

namespace turncoat {

template <class Context, class Input, class... Types>
class ObjectList;

/// `Context` is what an object lives in: the World for ships and bullets, a screen for pictures and text.
template <class Context, class Input>
class GameObject {
public:
    /// A type that sets this gets no ids and keeps no order, and in return is removed in constant time.
    static constexpr bool anonymous = false;

    virtual ~GameObject() = default;

    virtual void update(Context& context, const Input& input) = 0;
    virtual void draw(DrawList& list, const Context& context) const = 0;

    Id id() const { return id_; }

    /// False from the moment it is released, though it stays in memory until the list commits.
    bool alive() const { return alive_; }

    Vec2 position;

protected:
    // Protected, so that an object is only ever copied whole.
    GameObject() = default;
    GameObject(const GameObject&) = default;
    GameObject& operator=(const GameObject&) = default;

private:
    template <class, class, class...>
    friend class ObjectList;

    Id id_ = Id::none;
    bool alive_ = true;
};

}  // namespace turncoat
