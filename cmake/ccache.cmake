# Compiles through ccache where it is installed. -DCMAKE_CXX_COMPILER_LAUNCHER= turns that off.

find_program(TURNCOAT_CCACHE ccache)
if(TURNCOAT_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${TURNCOAT_CCACHE})
endif()
