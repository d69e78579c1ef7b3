// The mod that a bare BulletML file stands for.
#include "content/mods/mod.hpp"

#include <fmt/format.h>

#include "content/mods/mod_layout.hpp"
#include "core/text.hpp"

namespace turncoat {
namespace {

constexpr const char* pattern_path = "patterns/sparring.xml";

constexpr const char* modes = R"(version = 1
[sparring]
stages = ["sparring"]
flagships = ["kestrel"]
start = [240, 550]
margin = 96  # Many patterns swing out of sight and back.
outro = 180
)";

// Most published patterns were written for a field about 320 wide, and this one is 480.
constexpr const char* bullets = R"(version = 1
[sparring-orb]
sprite = "sprites/bullets/orb.svg"
radius = 3.5
speed = 1.4
)";

// It holds still, high in the middle, which is where patterns expect their emitter.
constexpr const char* sparring_hull = R"(version = 1
score = 10000
medals = 20
speed = 2.2
station = 170
engines = [[-48, 61], [48, 61], [0, 44]]
hitbox = { box = [100, 30], offset = [0, -18], radius = 18 }
hostile = { sprite = "sprites/ships/corvette.svg", controller = "patrol" }
)";

constexpr const char* sparring_attack = R"(
[[attack]]
name = "sparring"
health = 9000
bonus = 3000
recruits = ["wasp"]
weapon = { pattern = "patterns/sparring.xml", bullet = "sparring-orb", first_volley = 30, reload = 45 }
)";

constexpr const char* sparring_stage =
    R"(<map orientation="orthogonal" width="30" height="50" tilewidth="16" tileheight="16"
  parallaxoriginx="240" parallaxoriginy="320">
 <properties>
  <property name="scroll" value="0.75"/>
  <property name="gun_level" value="2"/>
 </properties>
 <imagelayer name="sea" parallaxx="0" parallaxy="0">
  <image source="../sprites/scenery/sea.svg" width="480" height="640"/>
 </imagelayer>
 <imagelayer name="waves" repeatx="1" repeaty="1">
  <image source="../sprites/scenery/sea-waves.svg" width="160" height="160"/>
  <properties><property name="drift_y" value="0.4"/></properties>
 </imagelayer>
 <objectgroup>
  <object id="1" type="sparring-partner" x="240" y="70">
   <properties><property name="enter_at" value="-80"/></properties>
  </object>
 </objectgroup>
</map>
)";

constexpr const char* strings = R"(version = 1
modes.sparring = {0}
stages.sparring = {0}
hulls.sparring-partner = {0}
attacks.sparring = {0}
)";

}  // namespace

Vfs pattern_mod(std::string bytes, const std::string& file, const std::string& title) {
    Archive archive{{"modes.toml", modes},
                    {"bullets.toml", bullets},
                    {"ships/sparring-partner.toml",
                     std::string(sparring_hull) + sparring_attack + sparring_attack + sparring_attack},
                    {"stages/sparring.tmx", sparring_stage},
                    {strings_path, fmt::format(strings, toml_string(title))}};
    archive[pattern_path] = std::move(bytes);
    return {file, std::move(archive), {{pattern_path, file}}};
}

}  // namespace turncoat
