# The Debian package. `./run package` adds the run-time needs that the linker cannot see.

set(package_homepage https://example.org/snooker-battle)
set(package_contact snooker-battle@example.org)
if(SNOOKER_HOMEPAGE)
    set(package_homepage ${SNOOKER_HOMEPAGE})
endif()
if(SNOOKER_CONTACT)
    set(package_contact ${SNOOKER_CONTACT})
endif()

function(install_compressed source destination name)
    cmake_path(ABSOLUTE_PATH source)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    execute_process(COMMAND gzip -9nc ${source} OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/${name} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${destination})
endfunction()

set(documents ${CMAKE_INSTALL_DATADIR}/doc/snooker-battle)
install(FILES LICENSE DESTINATION ${documents} RENAME copyright)
install(DIRECTORY docs/ DESTINATION ${documents})
install_compressed(CHANGELOG.md ${documents} changelog.gz)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME snooker-battle)
set(CPACK_PACKAGE_CONTACT "The Snooker Battle developers <${package_contact}>")
set(CPACK_PACKAGE_HOMEPAGE_URL ${package_homepage})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "snooker alone, with a friend or against the computer")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "A snooker game with true spin and pocket jaws, the official rules, a computer
opponent with five levels, a practice room and replays. It is in English and
Simplified Chinese.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_STRIP_FILES ON)
include(CPack)
