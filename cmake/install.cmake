# Where the game goes, in the build folder and when it is installed. Each kind of package has its file in packaging/.

include(GNUInstallDirs)

# The game finds its assets from its own path, so an installed tree can be moved.
file(RELATIVE_PATH installed_assets ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/turncoat)
target_compile_definitions(turncoat_app PUBLIC
  TURNCOAT_INSTALLED_ASSETS="${installed_assets}"
  TURNCOAT_VERSION="${PROJECT_VERSION}")

set_target_properties(turncoat PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(turncoat turncoat_assets)

set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(packaging ${PROJECT_SOURCE_DIR}/cmake/packaging)
set(packaged ${PROJECT_BINARY_DIR}/packaging)
file(MAKE_DIRECTORY ${packaged})

set(CPACK_PACKAGE_NAME turncoat)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# The licences of what every package holds. Each kind adds those of the code that it links.
file(GLOB licences ${packaging}/licences/*.txt)
if(TURNCOAT_LIBRARIES)
  file(GLOB library_licences ${TURNCOAT_LIBRARIES}/licences/*.txt)
  list(APPEND licences ${library_licences})
endif()

# For a package that is one folder to unpack and play from.
function(turncoat_install_in_one_folder)
  turncoat_install_assets(.)
  install(FILES LICENSE DESTINATION licences RENAME turncoat.txt)
  install(FILES ${licences} DESTINATION licences)
endfunction()

include(${packaging}/translations.cmake)
if(EMSCRIPTEN)
  include(${packaging}/web.cmake)
elseif(WIN32)
  include(${packaging}/windows.cmake)
elseif(TURNCOAT_LIBRARIES)
  include(${packaging}/portable.cmake)
else()
  include(${packaging}/unix.cmake)
endif()

include(CPack)
