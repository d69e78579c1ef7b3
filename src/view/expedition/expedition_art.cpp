#include "view/expedition/expedition_art.hpp"

#include <algorithm>

namespace turncoat {

ExpeditionArt::ExpeditionArt(const Content& content, TexturePool::Scope& textures) : pool_(textures.open_another()) {
    // A name may have come from a replay, so it is only ever compared with those that are installed.
    const auto load = [&](Folder& folder, std::string_view path, float magnification) {
        for (const char* suffix : {".svg", ".png"}) {
            for (const std::string& file : content.files.list(path, suffix))
                folder[stem_of(file)] = textures.load(file, magnification);
        }
    };
    load(upgrades_, "sprites/upgrades", 1);
    load(classes_, "sprites/classes", 1);
    load(chart_, "sprites/chart", 1);
    load(signals_, "sprites/signals", 0.9f);
}

SpriteDef ExpeditionArt::find(const Folder& folder, std::string_view name) const {
    if (const auto found = folder.find(name); found != folder.end()) return {found->second};
    const auto question_mark = upgrades_.find("unknown");
    return {question_mark == upgrades_.end() ? ImageId() : question_mark->second};
}

SpriteDef ExpeditionArt::of(const Boon& boon) const {
    switch (boon.source) {
        case Boon::Source::upgrade: return find(upgrades_, boon.name);
        case Boon::Source::reply: return token(word_for(StopKind::signal));
        case Boon::Source::twist: return token(word_for(StopKind::elite));
        default: return token("tier");
    }
}

SpriteDef ExpeditionArt::of(const Place& place) const {
    const auto found = chart_.find("place-" + place.name);
    return {found == chart_.end() ? ImageId() : found->second};
}

void ExpeditionArt::put(const WidgetRef& picture, SpriteDef look) const {
    const Vec2 size = pool_.size_of(look.image) * look.sheet.area_of(0).size() * look.scale;
    picture.show(size.x > 0 && size.y > 0);
    if (size.x <= 0 || size.y <= 0) return;
    Widget& widget = picture.widget();
    const float scale = std::min(widget.design().size.x / size.x, widget.design().size.y / size.y);
    look.anchor = Anchor::centre;
    widget.look = look;
    widget.pose.scale = {scale, scale};
}

}  // namespace turncoat
