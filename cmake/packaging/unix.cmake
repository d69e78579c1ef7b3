# The usual layout under a prefix, with the system's libraries.

install(TARGETS turncoat)
turncoat_install_assets(${CMAKE_INSTALL_DATADIR}/turncoat)

write_desktop_entry(${packaged}/turncoat.desktop)
install(FILES ${packaged}/turncoat.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
string(TIMESTAMP release_date "%Y-%m-%d" UTC)
configure_file(${packaging}/metainfo.xml.in ${packaged}/game.turncoat.Turncoat.metainfo.xml @ONLY)
install(FILES ${packaged}/game.turncoat.Turncoat.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)

set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
install(FILES assets/sprites/hud/icon.svg DESTINATION ${icons}/scalable/apps RENAME turncoat.svg)
foreach(side 48 128 256)
  install(FILES ${packaging}/icons/${side}.png DESTINATION ${icons}/${side}x${side}/apps RENAME turncoat.png)
endforeach()

# install_gzipped(TEMPLATE FOLDER)
function(install_gzipped template destination)
  cmake_path(GET template STEM LAST_ONLY name)
  configure_file(${packaging}/${template} ${packaged}/${name} @ONLY)
  execute_process(COMMAND gzip -9 -n -f ${packaged}/${name} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${packaged}/${name}.gz DESTINATION ${destination})
endfunction()
install_gzipped(turncoat.6.in ${CMAKE_INSTALL_MANDIR}/man6)

# Debian expects every licence in one file of this name. These libraries leave code in the program.
set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/turncoat)
file(GLOB header_licences /usr/share/doc/libcli11-dev/copyright /usr/share/doc/libfmt-dev/copyright
                          /usr/share/doc/libtomlplusplus-dev/copyright /usr/share/doc/libutf8proc-dev/copyright
                          /usr/share/doc/libsodium-dev/copyright /usr/share/doc/libasio-dev/copyright
                          /usr/share/doc/libminiupnpc-dev/copyright)
file(READ LICENSE copyright)
foreach(licence IN LISTS licences header_licences)
  file(READ ${licence} text)
  string(APPEND copyright "\n\n${text}")
endforeach()
file(WRITE ${packaged}/copyright "${copyright}")
install(FILES ${packaged}/copyright DESTINATION ${doc_dir})

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(${packaging}/deb.cmake)
endif()
