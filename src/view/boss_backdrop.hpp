// The picture to which the scenery darkens while a boss attacks. It is found by the boss's name.
#pragma once

#include <map>

#include "game/world.hpp"
#include "platform/render/texture_pool.hpp"
#include "ui/services.hpp"
#include "view/preload_list.hpp"

namespace turncoat {

class BossBackdrop {
public:
    BossBackdrop(const Content& content, TexturePool::Scope& textures, const HullSet& hulls, float magnification);

    void follow(const World& world);

    /// Over whatever the list holds.
    void draw(DrawList& list) const;

private:
    std::map<const HullKind*, ImageId> images_;
    ImageId shown_;
    float strength_ = 0;
};

}  // namespace turncoat
