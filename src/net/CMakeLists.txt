turncoat_layer(net USES core game content replay LIBRARIES sodium::sodium)
target_compile_definitions(turncoat_net PRIVATE TURNCOAT_VERSION="${PROJECT_VERSION}")

# A page has no sockets. Its link is in platform/web_network.cpp.
file(GLOB sockets udp/*.cpp)
if(EMSCRIPTEN)
  set_source_files_properties(${sockets} PROPERTIES HEADER_FILE_ONLY ON)
else()
  target_link_libraries(turncoat_net PRIVATE asio::asio miniupnpc::miniupnpc)
  # The macros of the system's socket headers must not reach other files.
  set_source_files_properties(${sockets} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endif()
