// What the scenes that are one Tiled screen have in common, with the headers that nearly all of them need.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "platform/input/input_system.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/scenes.hpp"
#include "ui/buttons.hpp"
#include "ui/display_names.hpp"
#include "ui/menu.hpp"
#include "ui/row_list.hpp"
#include "ui/text_layout.hpp"

namespace turncoat {

class ScreenScene : public Scene {
public:
    void init(const Services& services, TexturePool::Scope& textures) final {
        services_ = &services;
        textures_ = &textures;
        screen_ = std::make_unique<Screen>(services.content.screen(layout_), textures, services.audio);
        prompts_ = find_prompts(screen_->root());
        set_up();
        textures_ = nullptr;
        show_prompts();
        screen_->update();
    }

    void update(const TickInput& input, SceneStack& stack) final {
        respond(screen_->with_buttons(input.menu), stack);
        show_prompts();
        screen_->update();
    }

    void draw(const DrawContext& frame) const override { screen_->draw(frame); }
    std::string_view name() const override { return layout_; }

protected:
    explicit ScreenScene(std::string layout) : layout_(std::move(layout)) {}

    virtual void set_up() = 0;
    /// A click on one of the screen's buttons comes as that button's key.
    virtual void respond(const MenuInput& input, SceneStack& stack) = 0;

    const Services& services() const { return *services_; }
    const Content& content() const { return services_->content; }
    Screen& screen() const { return *screen_; }

    /// Closes the scene, with the screen's "menu-back" sound.
    void go_back(SceneStack& stack) const {
        screen()["menu-back"].play();
        stack.pop();
    }

    /// Fills the list's rows, lights the one in hand, and shows the screen's buttons for any page before and after.
    void show_list(const RowList& list,
                   const std::function<void(const WidgetRef& row, std::size_t index)>& fill) const {
        list.show([&](const WidgetRef& row, std::size_t index) {
            row["lit"].show(index == list.index());
            fill(row, index);
        });
        screen()["left-button"].show(list.more_above());
        screen()["right-button"].show(list.more_below());
    }

    /// For a scene that draws something of its own between the screen's top layers.
    void draw_layer(const DrawContext& frame, std::string_view layer) const { screen_->draw(frame, (*screen_)[layer]); }

    /// Only for `set_up`.
    TexturePool::Scope& textures() const { return *textures_; }

private:
    void show_prompts() const {
        for (const auto& [text, action] : prompts_) text.fill(services_->devices.label(action));
    }

    std::string layout_;
    const Services* services_ = nullptr;
    TexturePool::Scope* textures_ = nullptr;
    std::unique_ptr<Screen> screen_;
    std::vector<Prompt> prompts_;
};

}  // namespace turncoat
