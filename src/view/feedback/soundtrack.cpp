#include "view/feedback/soundtrack.hpp"

#include <fmt/format.h>

#include "game/world.hpp"
#include "platform/audio/audio.hpp"
#include "platform/web_page.hpp"

namespace turncoat {
namespace {

const HullKind* boss_of(const Spawn& spawn) {
    return spawn.boss() ? std::get<const HullKind*>(spawn.kind) : nullptr;
}

const HullKind* boss_that_ends(const StageSegment& segment) {
    return segment.main_spawns.end == 0 ? nullptr
                                        : boss_of(segment.main_spawns.plan->spawns[segment.main_spawns.end - 1]);
}

}  // namespace

void load_track(const Services& services, std::string_view path) {
    if (services.page != nullptr && services.page->awaits_music(path)) return;
    try {
        services.audio.load_music(path);
    } catch (const Error& error) {
        if (services.host) services.host->warn(error.what());
    }
}

Soundtrack::Soundtrack(const Services& services, const Run& run)
    : installed_(services.content.files.list("music", ".ogg")),
      stages_(&services.content.gameplay.definitions->stages) {
    for (const StageDef& stage : services.content.gameplay.definitions->stages) {
        if (usual_.empty()) usual_ = of(stage);
    }
    for (std::size_t i = run.first_stage; i <= run.last_stage; ++i) {
        load_track(services, of(*run.mode->stages[i]));
        for (const Spawn& spawn : run.mode->stages[i]->spawns) {
            if (const HullKind* boss = boss_of(spawn)) load_track(services, of(*boss));
        }
    }
}

std::string_view Soundtrack::at(const World& world) const {
    if (const Enemy* boss = world.boss()) return of(boss->hull());
    if (world.choice()) return title_track;
    const StageSegment& segment = world.stage.segment();
    const HullKind* last = boss_that_ends(segment);
    const bool beaten =
        last != nullptr && world.stage.clock() > segment.main_spawns.plan->spawns[segment.main_spawns.end - 1].tick;
    if (beaten || world.stage.over()) return {};
    // The second before a boss arrives is too short for another track.
    return last != nullptr && world.mode().order == StageOrder::bosses ? of(*last) : of(world.stage.plan());
}

// A secret stage is only the approach to its boss.
std::string_view Soundtrack::of(const StageDef& stage) const {
    const HullKind* boss = stage.secret > 0 ? stage.boss() : nullptr;
    // By name, since an Expedition makes stages of its own from the scenery of these.
    const StageDef* installed = find_named(*stages_, stage.name);
    return named(installed != nullptr && !installed->music.empty() ? installed->music : stage.name,
                 boss ? of(*boss) : usual_);
}

bool Soundtrack::resumes_at(const World& world) {
    const auto past_boss = [&](const Spawn& spawn) { return spawn.boss() && spawn.tick < world.stage.clock(); };
    return world.boss() == nullptr && std::ranges::any_of(world.stage.plan().spawns, past_boss);
}

std::string_view Soundtrack::named(std::string_view name, std::string_view otherwise) const {
    fmt::memory_buffer path;
    fmt::format_to(std::back_inserter(path), "music/{}.ogg", name);
    const auto found = std::ranges::find(installed_, std::string_view(path.data(), path.size()));
    return found == installed_.end() ? otherwise : *found;
}

}  // namespace turncoat
