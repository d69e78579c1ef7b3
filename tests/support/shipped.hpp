// The game's own content, loaded once for all the tests of a program.
#pragma once

#include "content/content.hpp"

namespace turncoat {

inline const Content& shipped_content() {
    static const Content content{Vfs(TURNCOAT_TEST_ASSETS)};
    return content;
}

}  // namespace turncoat
