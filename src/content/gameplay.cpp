#include "content/gameplay.hpp"

#include "content/loader.hpp"

namespace turncoat {

Gameplay load_gameplay(const Files& files) {
    const auto definitions = std::make_shared<Definitions>();
    Loader loader(files, *definitions);
    read_bullets(loader);
    read_pickups(loader);
    read_hulls(loader);
    read_rules(loader);
    read_modes(loader);
    return {definitions, std::move(loader.images), std::make_shared<Archive>(std::move(loader.sources))};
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
