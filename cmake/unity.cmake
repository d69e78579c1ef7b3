# Compiles a target's sources two dozen at a time, so that the headers and templates they share are worked through once.
# The price is that two files of one target cannot give the same name to private things.

option(TURNCOAT_UNITY "Compile sources in batches" ON)

set(CMAKE_UNITY_BUILD ${TURNCOAT_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)
