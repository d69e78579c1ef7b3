#include "scenes/scene_stack.hpp"

#include "platform/audio/audio.hpp"
#include "platform/input/input_system.hpp"
#include "platform/web_page.hpp"
#include "view/feedback/soundtrack.hpp"

namespace turncoat {

SceneStack::SceneStack(const Services& services, TexturePool& pool)
    : services_(services),
      pool_(pool),
      own_textures_(pool.open_scope()),
      loading_screen_(services.content.screen("loading"), own_textures_, services.audio),
      transition_(services.content.screen("transition"), own_textures_, services.audio) {
    transition_.update();
    transition_.settle();
}

SceneStack::~SceneStack() {
    for (; !entries_.empty(); entries_.pop_back()) entries_.back().scene->release();
}

void SceneStack::push(std::unique_ptr<Scene> scene) {
    arrivals_.push_back(std::move(scene));
}

void SceneStack::pop() {
    departures_ = std::min(departures_ + 1, entries_.size());
}

void SceneStack::reset(std::unique_ptr<Scene> scene) {
    departures_ = entries_.size();
    arrivals_.clear();
    if (scene) push(std::move(scene));
}

void SceneStack::update(const TickInput& input) {
    for (const Entry& entry : entries_) entry.scene->attend();
    if (!entries_.empty() && !loading()) entries_.back().scene->update(input, *this);
    apply_changes();
    if (!loading()) transition_.update();
    update_music();
    services_.audio.end_tick();
}

void SceneStack::update_music() const {
    std::optional<std::string_view> track;
    bool resumes = false;
    for (auto entry = entries_.rbegin(); entry != entries_.rend() && !track; ++entry) {
        track = entry->scene->music();
        resumes = entry->scene->resumes_music();
    }
    services_.audio.duck_music(
        std::ranges::any_of(entries_, [](const Entry& entry) { return entry.scene->ducks_music(); }));

    const bool awaited = track && services_.page != nullptr && services_.page->awaits_music(*track);
    const std::string_view path = awaited ? "" : track.value_or("");
    if (path == services_.audio.music()) return;
    load_track(services_, path);
    services_.audio.play_music(path, resumes);
}

std::vector<std::unique_ptr<Scene>> SceneStack::scenes_after_reload(const Content& content) const {
    std::vector<std::unique_ptr<Scene>> scenes;
    for (const Entry& entry : entries_) {
        std::unique_ptr<Scene> next = entry.scene->after_reload(content);
        if (!next) break;
        scenes.push_back(std::move(next));
    }
    return scenes;
}

bool SceneStack::holds_run() const {
    return std::ranges::any_of(entries_, [](const Entry& entry) { return entry.scene->holds_run(); });
}

bool SceneStack::is_online() const {
    return std::ranges::any_of(entries_, [](const Entry& entry) { return entry.scene->is_online(); });
}

void SceneStack::interrupt() {
    if (!entries_.empty()) entries_.back().scene->interrupt(*this);
    apply_changes();
}

// In a browser the first scene opens before all of the art has come, and any other waits for it.
bool SceneStack::awaits_art() const {
    return services_.page != nullptr && !entries_.empty() && !arrivals_.empty() && services_.page->art_arrived() < 1;
}

void SceneStack::apply_changes() {
    if ((departures_ == 0 && arrivals_.empty()) || awaits_art()) return;
    const bool uncovers = arrivals_.empty();

    // The old scenes' textures last until the new ones have asked for theirs, so a restart loads nothing.
    std::vector<Entry> departed;
    for (; departures_ > 0; --departures_) {
        if (!entries_.back().scene->overlay()) begin_transition();
        entries_.back().scene->release();
        departed.push_back(std::move(entries_.back()));
        entries_.pop_back();
    }
    for (std::unique_ptr<Scene>& scene : std::exchange(arrivals_, {})) {
        Entry entry{pool_.open_scope(), std::move(scene)};
        entry.scene->init(services_, entry.textures);
        // The first scene has nothing to come from, and a file that is saved should show at once.
        if (!entry.scene->overlay() && !entries_.empty()) begin_transition();
        entries_.push_back(std::move(entry));
    }
    if (uncovers && !entries_.empty()) entries_.back().scene->resume();
    // The key that closed a menu must not also act in what follows.
    services_.devices.suppress_held();
    if (!entries_.empty() && entries_.back().scene->takes_held_controls()) services_.devices.resume_held();
}

// One that is under way runs on, so that no haste in the menus can make the window flash.
void SceneStack::begin_transition() {
    const WidgetRef veil = transition_["veil"];
    if (!veil.has_left()) return;
    veil.replay();
    for (const WidgetRef& part : veil.children()) part.replay();
}

void SceneStack::draw_loading(const DrawContext& frame, float progress) {
    loading_screen_["progress"].stretch(progress);
    loading_screen_.update();
    loading_screen_.draw(frame);
}

void SceneStack::draw(const DrawContext& frame) {
    if (entries_.empty()) return;
    if (awaits_art()) {
        draw_loading(frame, services_.page->art_arrived());
        return;
    }
    std::size_t bottom = entries_.size() - 1;
    while (bottom > 0 && entries_[bottom].scene->overlay()) --bottom;

    if (const Entry& entry = entries_[bottom]; !entry.ready()) {
        draw_loading(frame, (entry.textures.progress() + entry.scene->load_progress()) / 2);
        return;
    }
    for (std::size_t i = bottom; i < entries_.size() && entries_[i].ready(); ++i) {
        // A scene that is not being updated has no next tick to move towards.
        const bool running = i + 1 == entries_.size();
        entries_[i].scene->draw(running ? frame : frame.at(1));
    }
    if (frame.entrances && !transition_["veil"].has_left()) transition_.draw(frame);
}

}  // namespace turncoat
