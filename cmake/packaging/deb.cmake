# Describes the .deb to CPack.

set(CPACK_GENERATOR DEB)
# The package format demands an address, and the project has none. A packager sets their own.
set(CPACK_PACKAGE_CONTACT "The Turncoat developers <maintainers@turncoat.example>"
  CACHE STRING "The maintainer that the package names")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shoot-'em-up in which every enemy can be turned to your side")
set(CPACK_PACKAGE_DESCRIPTION "\
Turncoat is a vertically scrolling shooter for keyboard or pad. An enemy that
you turn joins your fleet, and fights for you with its own weapons.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Debian keeps its games section for programs in /usr/games, which is missing from the PATH of root and of containers.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# Each release of fmt has a library of another name, and each Debian has only one, so the package holds its own copy.
get_target_property(fmt_type fmt::fmt TYPE)
if(fmt_type STREQUAL "SHARED_LIBRARY")
  set_property(TARGET turncoat APPEND PROPERTY INSTALL_RPATH $ORIGIN/../lib/turncoat)
  set(CPACK_PRE_BUILD_SCRIPTS ${packaged}/copy_fmt.cmake)
  file(GENERATE OUTPUT ${CPACK_PRE_BUILD_SCRIPTS} CONTENT [[
    set(folder "${CPACK_TEMPORARY_DIRECTORY}/usr/lib/turncoat")
    file(MAKE_DIRECTORY "${folder}")
    file(COPY_FILE "$<TARGET_FILE:fmt::fmt>" "${folder}/$<TARGET_SONAME_FILE_NAME:fmt::fmt>")
  ]])
endif()

# The day and month must be in English, whatever the locale.
execute_process(COMMAND date --rfc-email --utc OUTPUT_VARIABLE changelog_date OUTPUT_STRIP_TRAILING_WHITESPACE)
install_gzipped(changelog.in ${doc_dir})
