turncoat_layer(core LIBRARIES tomlplusplus::tomlplusplus utf8proc::utf8proc)

# The macros of windows.h must not reach other files.
set_source_files_properties(file_lock.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
