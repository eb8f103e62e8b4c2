# Installs into a scratch folder and checks what a desktop needs.
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/installed)
set(id org.snookerbattle.SnookerBattle)
file(REMOVE_RECURSE ${prefix})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${prefix} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND desktop-file-validate ${prefix}/share/applications/${id}.desktop COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${prefix}/bin/snooker-cli --version COMMAND_ERROR_IS_FATAL ANY)
if(NOT EXISTS ${prefix}/share/icons/hicolor/scalable/apps/${id}.svg)
    message(FATAL_ERROR "The icon is not installed")
endif()

# Every mode that the game lists, which needs no display, has an action in the desktop entry.
execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 LANGUAGE=en ${prefix}/bin/snooker-battle --mode none
                ERROR_VARIABLE refusal RESULT_VARIABLE status)
if(NOT status EQUAL 2 OR NOT refusal MATCHES "one of: ([a-z, ]+)")
    message(FATAL_ERROR "A wrong mode gave status ${status}: ${refusal}")
endif()
string(REPLACE ", " ";" modes ${CMAKE_MATCH_1})
file(READ ${prefix}/share/applications/${id}.desktop entry)
foreach(mode ${modes})
    if(NOT entry MATCHES "Exec=snooker-battle --mode ${mode}\n")
        message(FATAL_ERROR "The desktop entry has no action for ${mode}")
    endif()
endforeach()
