#include "content/gameplay/gameplay.hpp"

#include "content/gameplay/loader.hpp"

namespace turncoat {

void read_gameplay(Loader& loader) {
    for (const auto read : {read_bullets, read_pickups, read_hulls, read_power_ups, read_rules, read_modes}) {
        try_collect(loader.diagnostics, [&] { read(loader); });
    }
}

LoadedGameplay load_gameplay(const Vfs& files) {
    const auto definitions = std::make_shared<Definitions>();
    Loader loader(files, *definitions);
    read_gameplay(loader);
    return {definitions, std::move(loader.images), std::make_shared<Archive>(std::move(loader.sources)),
            std::move(loader.sounds)};
}

std::uint64_t fingerprint(const Archive& sources) {
    Hasher hasher;
    for (const auto& [path, bytes] : sources) hasher.add(Name(path), Name(bytes));
    return hasher.value();
}

std::string stage_path(const std::string& name) {
    return "stages/" + name + ".tmx";
}

}  // namespace turncoat
