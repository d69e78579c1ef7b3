#include "app/commands/sim_output.hpp"

#include <fmt/format.h>

namespace turncoat {
namespace {

constexpr int cells_per_side = 20;

}  // namespace

std::string outcome_json(const World& world, RunMetadata provenance) {
    const RunStats& stats = world.stats;
    // The hash is text because many readers of JSON cannot hold 64 bits in a number.
    return fmt::format(R"({{"ticks": {}, "result": "{}", "stage": {}, "score": {}, "deaths": {}, "kills": {}, )"
                       R"("turned": {}, "grazes": {}, "peak_bullets": {}, "hash": "{:016x}", )"
                       R"("assisted": {}, "installed": {}, "sacrifices": {}, "promotions": {}, "best_chain": {}, )"
                       R"("bosses_turned": {}{}}})"
                       "\n",
                       world.tick(), word_for(world.result), world.stage.number(), stats.score, stats.deaths,
                       stats.kills, stats.turned, stats.grazes, stats.peak_bullets, world.hash(), provenance.assisted,
                       provenance.installed, stats.sacrifices, stats.promotions, stats.best_chain, stats.bosses_turned,
                       provenance.rollbacks ? fmt::format(R"(, "rollbacks": {})", *provenance.rollbacks) : "");
}

std::string board_text(const World& world) {
    std::string text;
    for (int row = 0; row < cells_per_side; ++row) text += std::string(cells_per_side, '.') + '\n';

    const Rect board = world.mode().area;
    const auto put = [&](Vec2 position, char letter) {
        const Vec2 cell = (position - board.min) / (board.size().x / cells_per_side);
        if (cell.x < 0 || cell.y < 0 || cell.x >= cells_per_side || cell.y >= cells_per_side) return;
        text[static_cast<std::size_t>(cell.y) * (cells_per_side + 1) + static_cast<std::size_t>(cell.x)] = letter;
    };
    for (Id id = world.objects.next_node(); id != Id::none; id = world.objects.next_node(id)) {
        if (const auto* ship = world.objects.find<Ship>(id))
            put(ship->position, world.objects.is<Player>(id) ? 'p' : 'E');
    }
    world.objects.for_each<Bullet>([&](const Bullet& bullet) { put(bullet.position, 'b'); });
    return text;
}

}  // namespace turncoat
