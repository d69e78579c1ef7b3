# A .tar.gz for Linux that plays from wherever it is unpacked.

install(TARGETS turncoat DESTINATION .)
turncoat_install_in_one_folder()
configure_file(${packaging}/README.txt.in ${packaged}/README.txt @ONLY)
install(FILES ${packaged}/README.txt DESTINATION .)
install(FILES ${packaging}/icons/256.png DESTINATION . RENAME turncoat.png)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME turncoat-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
