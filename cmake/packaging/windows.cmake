# A zip for Windows.

enable_language(RC)
configure_file(${packaging}/turncoat.rc.in ${packaged}/turncoat.rc @ONLY)
target_sources(turncoat PRIVATE ${packaged}/turncoat.rc)
set_source_files_properties(${packaged}/turncoat.rc TARGET_DIRECTORY turncoat PROPERTIES
  OBJECT_DEPENDS "${packaging}/turncoat.manifest;${packaging}/icons/turncoat.ico")
set_target_properties(turncoat PROPERTIES WIN32_EXECUTABLE ON)
if(MSVC)
  target_link_options(turncoat PRIVATE /ENTRY:mainCRTStartup /MANIFEST:NO)
endif()

install(TARGETS turncoat DESTINATION .)
turncoat_install_in_one_folder()
install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences RENAME mingw-w64.txt OPTIONAL)
configure_file(${packaging}/README.txt.in ${packaged}/README.txt @ONLY NEWLINE_STYLE CRLF)
install(FILES ${packaged}/README.txt DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME turncoat-${PROJECT_VERSION}-windows-x86_64)
