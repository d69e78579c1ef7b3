#include "scenes/play/run_scene.hpp"

#include "platform/input/input_system.hpp"
#include "scenes/scenes.hpp"

namespace turncoat {

void RunViewers::add(const Services& services, RunSession& session) {
    services_.push_back(&services);
    session.set_context(services);
}

bool RunViewers::remove(const Services& services, RunSession& session) {
    std::erase(services_, &services);
    if (!services_.empty()) session.set_context(*services_.back());
    return services_.empty();
}

void RunScene::open_view(const Services& services, TexturePool::Scope& textures) {
    services_ = &services;
    if (const std::optional<PlayerIndex> seat = recording().header().online_seat) {
        services.devices.set_lone_seat(*seat);
    } else {
        services.devices.set_players(piloted() ? 1 : config_.options.players);
    }
    view_ = std::make_unique<PlayView>(services, textures, recording().gameplay(), world());
    overlay_ = std::make_unique<PlayOverlay>(services, textures);
    touch_ = std::make_unique<TouchControls>(services, textures);
    soundtrack_ = std::make_unique<Soundtrack>(services, world().run());
    view_->set_piloted(piloted());
}

TickInput RunScene::read_controls(const TickInput& given, bool can_rewind, Vec2 under_way) {
    if (world().choice()) return {given.play, view_->choices()->with_buttons(given.menu)};
    choice_guard_ = {};
    const TickInput input = touch_->apply(given, world(), can_rewind, under_way);
    return {input.play, overlay_->screen().with_buttons(input.menu)};
}

std::optional<std::size_t> RunScene::answer_to_choice(MenuInput menu, SceneStack& stack) {
    if (menu.extra) {
        stack.push(fleet_scene(session().world()));
        return std::nullopt;
    }
    menu.confirm = choice_guard_.update(menu.confirm) && menu.confirm;
    return view_->choices()->respond(menu, world());
}

void RunScene::draw_run(const DrawContext& frame, const World& shown, float progress) const {
    view_->draw(frame.at(progress), shown, &overlay_->screen());
    if (!shown.choice()) touch_->draw(frame);
}

void RunScene::show_results(SceneStack& stack) const {
    const SavedRun& saved = session().file();
    const World& ended = session().world();
    const bool graduated = ended.mode().teaches && ended.result == Result::cleared;
    stack.push(graduated ? tutorial_complete_scene(config_) : results_scene(config_, recording(), saved));
    show_ending(config_, services_->content, ended, stack);
    if (ended.expedition()) stack.push(fleet_scene(ended, session().new_feats()));
}

}  // namespace turncoat
