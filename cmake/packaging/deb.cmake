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

# The day and month must be in English, whatever the locale.
execute_process(COMMAND date --rfc-email --utc OUTPUT_VARIABLE changelog_date OUTPUT_STRIP_TRAILING_WHITESPACE)
install_gzipped(changelog.in ${doc_dir})
