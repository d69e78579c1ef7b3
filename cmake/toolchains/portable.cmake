# This machine's own compiler, for a program that needs nothing but the C library to start.

set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc")
