// A BulletML file, read, and then fired by an enemy and by the ally that it becomes.
#include "content/bulletml/bulletml.hpp"
#include "fuzz/fuzzing.hpp"
#include "fuzz/small_game.hpp"

namespace turncoat {

void fuzz(std::string_view input) {
    // Most inputs end here, long before a whole game could have been loaded.
    Diagnostics diagnostics;
    try_collect(&diagnostics, [&] { read_bulletml(input, "subject.xml", {}, &diagnostics); });
    read_bulletml(input, "subject.xml");
    insist(diagnostics.failures() == 0, "check accepts what the game does");

    check_and_fly(small_game().with(Vfs("mod", {{"patterns/subject.xml", std::string(input)}})), "");
}

}  // namespace turncoat
