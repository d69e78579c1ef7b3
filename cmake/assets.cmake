# The target turncoat_assets keeps BUILD/assets, which the game and the tests read, in step with assets/.

set(font_folders /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts" "$ENV{HOME}/.fonts"
  /Library/Fonts "$ENV{HOME}/Library/Fonts" "$ENV{WINDIR}/Fonts" "$ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts"
  "$ENV{MINGW_PREFIX}/share/fonts")
find_path(TURNCOAT_FONT_DIR Play-Regular.ttf
  HINTS ENV TURNCOAT_FONT_DIR
  PATHS ${font_folders}
  PATH_SUFFIXES truetype/play play TTF
  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
  DOC "The folder that holds Play-Regular.ttf and Play-Bold.ttf")

set(fonts "${TURNCOAT_FONT_DIR}/Play-Regular.ttf" "${TURNCOAT_FONT_DIR}/Play-Bold.ttf")
foreach(font IN LISTS fonts)
  if(NOT EXISTS "${font}")
    message(FATAL_ERROR "The font Play was not found. Install it (fonts-play on Debian and Ubuntu), or set "
                        "TURNCOAT_FONT_DIR to the folder that holds Play-Regular.ttf and Play-Bold.ttf.")
  endif()
endforeach()

find_file(TURNCOAT_FALLBACK_FONT DejaVuSans.ttf
  PATHS ${TURNCOAT_FONT_DIR} ${font_folders}
  PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF
  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
  DOC "DejaVuSans.ttf, which has the letters that Play lacks")
if(NOT EXISTS "${TURNCOAT_FALLBACK_FONT}")
  message(FATAL_ERROR "The font DejaVu Sans was not found. Install it (fonts-dejavu-core on Debian and Ubuntu), or "
                      "set TURNCOAT_FALLBACK_FONT to the path of DejaVuSans.ttf.")
endif()

if(PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  message(FATAL_ERROR "Building in the source folder would overwrite assets/. Use `cmake --preset release`.")
endif()

include(${CMAKE_CURRENT_LIST_DIR}/cjk_fonts.cmake)
list(APPEND fonts ${cjk_fonts})

# It runs on every build, since no list of dependencies made in advance would notice a new or deleted file.
add_custom_target(turncoat_assets ALL
  COMMAND ${CMAKE_COMMAND} -DFROM=${PROJECT_SOURCE_DIR}/assets -DTO=${PROJECT_BINARY_DIR}/assets "-DFONTS=${fonts}"
          -DFALLBACK_FONT=${TURNCOAT_FALLBACK_FONT} "-DLEFT_OUT=${languages_without_fonts}"
          -P ${CMAKE_CURRENT_LIST_DIR}/mirror_assets.cmake
  DEPENDS ${cjk_fonts}
  COMMENT "Mirroring assets"
  VERBATIM)

# turncoat_install_assets(FOLDER) installs them as the one file assets.zip.
function(turncoat_install_assets destination)
  set(archive ${PROJECT_BINARY_DIR}/packaging/assets.zip)
  install(CODE "
    file(GLOB_RECURSE files RELATIVE [[${PROJECT_BINARY_DIR}/assets]] [[${PROJECT_BINARY_DIR}/assets/*]])
    execute_process(COMMAND [[${CMAKE_COMMAND}]] -E tar cf [[${archive}]] --format=zip --mtime=2000-01-01 -- \${files}
                    WORKING_DIRECTORY [[${PROJECT_BINARY_DIR}/assets]] COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${archive} DESTINATION ${destination})
endfunction()
