# Where the game goes, in the build folder and when it is installed.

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

install(TARGETS turncoat)
install(DIRECTORY ${PROJECT_BINARY_DIR}/assets/ DESTINATION ${CMAKE_INSTALL_DATADIR}/turncoat)
install(FILES cmake/packaging/turncoat.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/sprites/hud/icon.svg
  DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME turncoat.svg)

# Debian expects every licence in one file of this name.
set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/turncoat)
file(READ LICENSE game_licence)
file(READ cmake/packaging/font-licence.txt font_licence)
file(WRITE ${PROJECT_BINARY_DIR}/packaging/copyright "${game_licence}\n\n${font_licence}")
install(FILES ${PROJECT_BINARY_DIR}/packaging/copyright DESTINATION ${doc_dir})

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(cmake/packaging/deb.cmake)
endif()
