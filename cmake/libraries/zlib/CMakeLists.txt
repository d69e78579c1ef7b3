# zlib and minizip as one library. zlib's own build leaves minizip out, and writes into its source folder.

cmake_minimum_required(VERSION 3.22)
project(ZlibWithMinizip C)

set(minizip ${ZLIB}/contrib/minizip)
file(GLOB core ${ZLIB}/*.c)
list(FILTER core EXCLUDE REGEX "/gz[a-z]+\\.c$")
add_library(minizip STATIC ${core} ${minizip}/ioapi.c ${minizip}/unzip.c ${minizip}/zip.c)
target_include_directories(minizip PRIVATE ${ZLIB})
target_compile_definitions(minizip PRIVATE NOCRYPT NOUNCRYPT)

install(TARGETS minizip)
install(FILES ${ZLIB}/zconf.h ${ZLIB}/zlib.h TYPE INCLUDE)
install(FILES ${minizip}/ioapi.h ${minizip}/unzip.h ${minizip}/zip.h DESTINATION include/minizip)
