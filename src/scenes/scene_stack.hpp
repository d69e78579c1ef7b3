// The scenes that are open. Only the top one is updated.
#pragma once

#include <memory>
#include <vector>

#include "scenes/scene.hpp"
#include "ui/screen.hpp"

namespace turncoat {

/// Changes wait until the scene that asks for them has returned, so a scene can end itself.
class SceneStack {
public:
    SceneStack(const Services& services, TexturePool& pool);
    SceneStack(const SceneStack&) = delete;
    SceneStack& operator=(const SceneStack&) = delete;
    ~SceneStack();

    void push(std::unique_ptr<Scene> scene);
    void pop();

    /// Ends every scene, and opens this one. With none, the stack is left empty, which ends the program.
    void reset(std::unique_ptr<Scene> scene = nullptr);

    void update(const TickInput& input);
    void interrupt();

    /// Shows a bar in place of a scene whose textures are still being made.
    void draw(const DrawContext& frame);

    /// Those of the open scenes, from the bottom up, as far as the first that has none.
    std::vector<std::unique_ptr<Scene>> scenes_after_reload(const Content& content) const;

    /// That of the top scene.
    std::string_view name() const { return entries_.empty() ? "" : entries_.back().scene->name(); }

    const World* played_world() const { return entries_.empty() ? nullptr : entries_.back().scene->played_world(); }

    /// Whether any of the open scenes does.
    bool holds_run() const;
    bool is_online() const;

    bool empty() const { return entries_.empty() && arrivals_.empty(); }
    bool loading() const { return !entries_.empty() && (!entries_.back().ready() || awaits_art()); }
    bool can_load_assets() const { return !entries_.empty() && entries_.back().scene->can_load_assets(); }
    bool can_go_back() const { return !entries_.empty() && entries_.back().scene->can_go_back(); }
    bool is_idle() const { return !entries_.empty() && entries_.back().scene->is_idle(); }
    int speed() const { return entries_.empty() ? 100 : entries_.back().scene->speed(); }

private:
    struct Entry {
        bool ready() const { return textures.ready() && scene->load_progress() >= 1; }

        TexturePool::Scope textures;
        std::unique_ptr<Scene> scene;
    };

    bool awaits_art() const;
    void draw_loading(const DrawContext& frame, float progress);
    void apply_changes();
    void begin_transition();
    void update_music() const;

    Services services_;
    TexturePool& pool_;
    TexturePool::Scope own_textures_;
    Screen loading_screen_;
    Screen transition_;  ///< Over a scene that has just taken the whole window. The scene runs from its first tick.
    std::vector<Entry> entries_;
    std::size_t departures_ = 0;
    std::vector<std::unique_ptr<Scene>> arrivals_;
};

}  // namespace turncoat
