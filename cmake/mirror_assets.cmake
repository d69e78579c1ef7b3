# A script that makes the folder TO hold what the game ships: FROM without source/ or the languages that are LEFT_OUT,
# the FONTS and the FALLBACK_FONT.

cmake_minimum_required(VERSION 3.22)

function(mirror from name)
  cmake_path(GET name PARENT_PATH folder)
  file(MAKE_DIRECTORY "${TO}/${folder}")
  file(COPY_FILE "${from}" "${TO}/${name}" ONLY_IF_DIFFERENT)
endfunction()

file(GLOB_RECURSE shipped RELATIVE "${FROM}" "${FROM}/*")
# Hidden files and names that end in ~ are what editors and file managers leave behind.
list(FILTER shipped EXCLUDE REGEX "^source/|(^|/)\\.|~$")
foreach(code IN LISTS LEFT_OUT)
  list(REMOVE_ITEM shipped strings/${code}.toml)
endforeach()

file(GLOB_RECURSE stale RELATIVE "${TO}" "${TO}/*")
list(REMOVE_ITEM stale ${shipped} fonts/Fallback.ttf)
mirror("${FALLBACK_FONT}" fonts/Fallback.ttf)
foreach(font IN LISTS FONTS)
  cmake_path(GET font FILENAME name)
  list(REMOVE_ITEM stale fonts/${name})
  mirror("${font}" fonts/${name})
endforeach()
foreach(name IN LISTS stale)
  file(REMOVE "${TO}/${name}")
endforeach()

# Deepest first, so that a folder which held only empty folders goes too.
file(GLOB_RECURSE entries LIST_DIRECTORIES true "${TO}/*")
list(SORT entries ORDER DESCENDING)
foreach(entry IN LISTS entries)
  if(IS_DIRECTORY "${entry}")
    file(GLOB inside "${entry}/*")
    if(NOT inside)
      file(REMOVE_RECURSE "${entry}")
    endif()
  endif()
endforeach()

foreach(name IN LISTS shipped)
  mirror("${FROM}/${name}" "${name}")
endforeach()
