# Cuts a font for each of Japanese, Korean and Chinese out of Noto Sans CJK, which has the forms of all three.
# It sets cjk_fonts to the files that the build makes, and languages_without_fonts to those that it must leave out.
#
# A regular font has the letters of its strings, and the common ones in assets/source/fonts/ for players' names. Those
# are the first levels of JIS X 0208 and GB 2312, and the Hangul of KS X 1001. A bold font has only those of its strings.

find_program(TURNCOAT_HB_SUBSET hb-subset NO_CMAKE_FIND_ROOT_PATH DOC "HarfBuzz's tool that cuts a font down")
find_path(TURNCOAT_CJK_FONT_DIR NotoSansCJK-Regular.ttc
  PATHS ${font_folders}
  PATH_SUFFIXES opentype/noto noto-cjk google-noto-sans-cjk-fonts
  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
  DOC "The folder that holds NotoSansCJK-Regular.ttc and NotoSansCJK-Bold.ttc")

set(cjk_fonts)
set(languages_without_fonts)

# cut_font(NAME WEIGHT FACE TEXT_FILE...)
function(cut_font name weight face)
  set(font ${PROJECT_BINARY_DIR}/cut-fonts/${name}.otf)
  set(collection ${TURNCOAT_CJK_FONT_DIR}/NotoSansCJK-${weight}.ttc)
  list(TRANSFORM ARGN PREPEND --text-file= OUTPUT_VARIABLE letters)
  add_custom_command(OUTPUT ${font}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/cut-fonts
    COMMAND ${TURNCOAT_HB_SUBSET} --font-file=${collection} --face-index=${face} ${letters} --layout-features=
            --no-hinting --output-file=${font}
    DEPENDS ${collection} ${ARGN}
    VERBATIM)
  set(cjk_fonts ${cjk_fonts} ${font} PARENT_SCOPE)
endfunction()

set(codes ja ko zh_CN)
set(faces 0 1 2)
foreach(code face IN ZIP_LISTS codes faces)
  set(strings ${PROJECT_SOURCE_DIR}/assets/strings/${code}.toml)
  if(NOT EXISTS ${strings})
    continue()
  elseif(TURNCOAT_HB_SUBSET AND TURNCOAT_CJK_FONT_DIR)
    cut_font(${code} Regular ${face} ${strings} ${PROJECT_SOURCE_DIR}/assets/source/fonts/${code}.txt)
    cut_font(${code}-Bold Bold ${face} ${strings})
  else()
    list(APPEND languages_without_fonts ${code})
  endif()
endforeach()

if(languages_without_fonts)
  message(WARNING "Japanese, Korean and Chinese are left out. They need Noto Sans CJK and hb-subset (fonts-noto-cjk and "
                  "libharfbuzz-bin on Debian and Ubuntu), or TURNCOAT_CJK_FONT_DIR and TURNCOAT_HB_SUBSET.")
endif()
