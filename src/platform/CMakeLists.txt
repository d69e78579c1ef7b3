turncoat_layer(platform USES core svg object net profile LIBRARIES PkgConfig::SDL PkgConfig::VORBIS pugixml::pugixml)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(turncoat_platform PRIVATE Threads::Threads)
endif()

# Each has a private class with members of the file's own types, which GCC takes for a mistake in an included file.
set_source_files_properties(input/input_system.cpp render/software/rasterizer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The macros of windows.h must not reach other files.
set_source_files_properties(console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
