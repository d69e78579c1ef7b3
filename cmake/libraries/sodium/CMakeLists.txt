# libsodium in portable C. Its own build needs Autotools, and adds only faster forms of the same functions.

cmake_minimum_required(VERSION 3.22)
project(Sodium C)

set(source ${SODIUM}/src/libsodium)
file(GLOB_RECURSE files ${source}/*.c)
add_library(sodium STATIC ${files})
target_include_directories(sodium PRIVATE ${source}/include/sodium ${SODIUM}/builds/msvc)
target_compile_definitions(sodium PRIVATE CONFIGURED=1 SODIUM_STATIC NATIVE_LITTLE_ENDIAN _GNU_SOURCE)
target_compile_options(sodium PRIVATE -fno-strict-aliasing -fno-strict-overflow)

install(TARGETS sodium)
install(DIRECTORY ${source}/include/ TYPE INCLUDE FILES_MATCHING PATTERN *.h)
install(FILES ${SODIUM}/builds/msvc/version.h DESTINATION include/sodium)
