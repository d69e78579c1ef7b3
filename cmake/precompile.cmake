# Parses the standard library once for all targets, which shortens a first build.

option(TURNCOAT_PRECOMPILE "Precompile the standard library's headers" ON)

if(TURNCOAT_PRECOMPILE)
  file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
  add_library(turncoat_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
  target_link_libraries(turncoat_precompiled PRIVATE fmt::fmt)
  turncoat_enable_warnings(turncoat_precompiled)
  target_precompile_headers(turncoat_precompiled PRIVATE
    <algorithm> <array> <bitset> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory> <optional> <set>
    <span> <sstream> <string> <variant> <vector> <fmt/format.h>)
endif()
