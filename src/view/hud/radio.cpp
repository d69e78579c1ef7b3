#include "view/hud/radio.hpp"

#include <array>

#include "content/files/vfs.hpp"
#include "profile/options.hpp"
#include "ui/display_names.hpp"

namespace turncoat {
namespace {

constexpr std::string_view heroine = "heroine";
constexpr std::array<std::string_view, 4> crew{"crew-1", "crew-2", "crew-3", "crew-4"};

}  // namespace

Radio::Radio(const Services& services, TexturePool::Scope& textures, const WidgetRef& panel)
    : services_(&services), panel_(panel) {
    for (const char* suffix : {".png", ".svg"}) {
        for (const std::string& path : services.content.files.list("sprites/portraits", suffix))
            portraits_.emplace_back(stem_of(path), textures.load(path));
    }
    said_.reserve(services.content.gameplay.definitions->hulls.size() * 3);
}

void Radio::observe(const World& world, std::span<const Event> events) {
    opened_ = false;
    if (!services_->options().radio) {
        clear();
        return;
    }
    if (on_air_ && panel_.has_left()) {
        const std::optional<Line> next = reply_;
        clear();
        if (next) say(*next);
    }
    // A lesson's card is enough to read.
    if (!world.stage.plan().lessons.empty()) return;
    hear_stage(world);
    for (const Event& event : events) hear(world, event);
}

void Radio::clear() {
    on_air_.reset();
    reply_.reset();
    panel_.show(false);
}

void Radio::hear(const World& world, const Event& event) {
    const Content& content = services_->content;
    const Enemy* boss =
        event.kind == EventKind::boss_warning || event.kind == EventKind::defected ? world.boss() : nullptr;
    switch (event.kind) {
        case EventKind::boss_warning:
            if (boss) hear_boss(boss->hull(), "radio-arrivals", boss->hull().name);
            if (const std::string_view answer = boss ? note_on(content, "radio-replies", boss->hull().name) : "";
                !answer.empty())
                reply_ = {heroine, note_on(content, "speakers", heroine), answer};
            break;
        case EventKind::attack_declared:
            if (const auto* ship = world.objects.find<Enemy>(event.subject))
                hear_boss(*event.hull, "radio-attacks", event.hull->attacks[ship->components.get<Boss>()->attack].name);
            break;
        case EventKind::surrendered: hear_boss(*event.hull, "radio-flags", event.hull->name); break;
        case EventKind::boss_turned: hear_boss(*event.hull, "radio-turned", event.hull->name); break;
        case EventKind::boss_doomed: hear_boss(*event.hull, "radio-refused", event.hull->name); break;
        case EventKind::turned: hear_crew(*event.hull, note_on(content, "radio-recruits", event.hull->name)); break;
        case EventKind::promoted:
            hear_crew(*event.hull, event.amount == static_cast<int>(Rank::ace)
                                       ? note_on(content, "radio-aces", crew[event.hull->index % crew.size()])
                                       : note_on(content, "radio-veterans", crew[event.hull->index % crew.size()]));
            break;
        case EventKind::defected:
            hear_crew(*event.hull, note_on(content, "radio-mutineers", crew[event.hull->index % crew.size()]));
            break;
        default: break;
    }
}

void Radio::hear_stage(const World& world) {
    const Content& content = services_->content;
    const int now = world.stage.clock();
    if (std::exchange(clock_, now) == now) return;
    for (const RadioCue& cue : world.stage.plan().radio) {
        const std::string_view words = cue.tick == now - 1 ? note_on(content, radio_table, cue.name) : "";
        if (words.empty()) continue;
        const std::string_view title = note_on(content, "speakers", cue.speaker);
        const HullKind* hull = find_named(world.definitions().hulls, cue.speaker);
        const std::string_view name = hull ? title_of(content, *hull) : std::string_view(cue.speaker);
        const Line line{cue.speaker, title.empty() ? name : title, words};
        if (on_air_) {
            reply_ = line;
        } else {
            say(line);
        }
    }
}

void Radio::hear_boss(const HullKind& boss, std::string_view table, std::string_view about) {
    const Content& content = services_->content;
    const std::string_view words = note_on(content, table, about);
    if (words.empty()) return;
    const std::string_view speaker = note_on(content, "speakers", boss.name);
    reply_.reset();
    say({boss.name, speaker.empty() ? title_of(content, boss) : speaker, words});
}

void Radio::hear_crew(const HullKind& hull, std::string_view words) {
    if (words.empty() || on_air_ || std::ranges::count(said_, words) > 0) return;
    said_.push_back(words);
    say({crew[hull.index % crew.size()], title_of(services_->content, hull), words});
}

void Radio::say(const Line& line) {
    on_air_ = line;
    opened_ = true;
    panel_.show();
    panel_.replay();
    const auto portrait = std::ranges::find(portraits_, line.speaker, &std::pair<std::string, ImageId>::first);
    panel_.for_each_child([&](const WidgetRef& form) {
        form["portrait"].show(portrait != portraits_.end());
        if (portrait != portraits_.end()) form["portrait"].widget().look.image = portrait->second;
        form["speaker"].fill(line.title);
        form["words"].fill(line.words);
    });
}

}  // namespace turncoat
