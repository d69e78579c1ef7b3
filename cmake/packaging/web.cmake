# A folder for any file host, and a zip of it.

target_link_options(turncoat PRIVATE
  -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createTurncoat -sINVOKE_RUN=0 -lembind -lidbfs.js
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=128MB
  # With the default, minizip overruns it and hangs without a word.
  -sSTACK_SIZE=1MB
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free
  # The page uses the first four. SDL 2.26 uses the rest without declaring them.
  -sEXPORTED_RUNTIME_METHODS=callMain,ccall,ENV,FS,stringToUTF8,UTF8ToString,createContext
  "-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${packaging}/web/sdl-needs.txt")

write_web_strings(${packaged}/strings.js)
set(TURNCOAT_NODE_MODULES ${PROJECT_SOURCE_DIR}/build/tools/peerjs/node_modules CACHE PATH "Where npm has put PeerJS")
# Emscripten brings Node.js.
install(CODE "execute_process(COMMAND node [[${packaging}/pack_site.mjs]] [[${PROJECT_BINARY_DIR}]]
                              \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\" [[${TURNCOAT_NODE_MODULES}/peerjs]]
                              COMMAND_ERROR_IS_FATAL ANY)")
install(FILES LICENSE DESTINATION licences RENAME turncoat.txt)
install(FILES ${licences} DESTINATION licences)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/LICENSE DESTINATION licences RENAME emscripten.txt)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT DESTINATION licences RENAME musl.txt)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT DESTINATION licences RENAME libcxx.txt)
# Its script holds these too.
foreach(package peerjs @msgpack/msgpack eventemitter3 peerjs-js-binarypack sdp webrtc-adapter)
  file(GLOB licence ${TURNCOAT_NODE_MODULES}/${package}/LICENSE*)
  cmake_path(GET package FILENAME name)
  install(FILES ${licence} DESTINATION licences RENAME ${name}.txt)
endforeach()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME turncoat-${PROJECT_VERSION}-web)
