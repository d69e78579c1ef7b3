// One state of the program that has the player's attention: the title, a run, a menu over it.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "platform/input/tick_input.hpp"
#include "platform/render/texture_pool.hpp"
#include "ui/services.hpp"

namespace turncoat {

class SceneStack;
class World;

class Scene {
public:
    virtual ~Scene() = default;

    /// Builds the scene, and asks for its textures. They are ready before it is updated or drawn.
    virtual void init(const Services& services, TexturePool::Scope& textures) = 0;
    virtual void update(const TickInput& input, SceneStack& stack) = 0;
    virtual void draw(const DrawContext& frame) const = 0;

    /// Called before each tick's `update`, also while it is loading or lies under another scene.
    virtual void attend() {}
    /// Whether another machine is waiting on `attend`, so that the window must not rest.
    virtual bool is_online() const { return false; }

    /// It has left the stack, and its textures go next.
    virtual void release() {}

    /// The scene above it has gone.
    virtual void resume() {}

    /// The player has looked away, or their pad is gone.
    virtual void interrupt(SceneStack& /*stack*/) {}

    /// That of the run which it plays, if it plays one.
    virtual const World* played_world() const { return nullptr; }

    /// Whether closing it would end a run that the player may want to go on with.
    virtual bool holds_run() const { return false; }

    /// The scene that goes on from this one once files have been saved and loaded again as `content`.
    /// With none, the window starts from its first scene.
    virtual std::unique_ptr<Scene> after_reload(const Content& /*content*/) const { return nullptr; }

    /// Its key under [window.titles] in the strings file, for the window's title. It need not have one.
    virtual std::string_view name() const { return {}; }

    /// Whether Back or Pause does anything in it.
    virtual bool can_go_back() const { return true; }

    /// Whether a direction, fire or focus that is already held acts when it comes to the top of the stack.
    virtual bool takes_held_controls() const { return false; }

    /// Whether the scene below shows through it, frozen.
    virtual bool overlay() const { return false; }

    /// The share that is ready of the textures that it keeps in scopes of its own. Below 1 it is not updated or drawn.
    virtual float load_progress() const { return 1; }

    /// Whether nothing is at stake just now, so that a frame can spare more time for making textures.
    virtual bool can_load_assets() const { return false; }

    /// Whether it only waits for the player, so that the window may stop updating and drawing it until they stir.
    virtual bool is_idle() const { return false; }

    /// How fast its ticks come, as a percentage of sixty a second.
    virtual int speed() const { return 100; }

    /// The path of the track to play, which is empty for silence. With none, the scene below chooses.
    virtual std::optional<std::string_view> music() const { return std::nullopt; }

    /// Whether that goes on from where it was broken off, if it has just been.
    virtual bool resumes_music() const { return false; }
    /// Whether the music is turned down for as long as it is open.
    virtual bool ducks_music() const { return false; }
};

}  // namespace turncoat
