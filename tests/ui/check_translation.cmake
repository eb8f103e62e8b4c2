# Updates a copy of the translation from the sources, and fails if that leaves any string unfinished.
file(COPY_FILE ${ROOT}/translations/snooker-battle_zh_CN.ts updated.ts)
execute_process(COMMAND ${LUPDATE} -silent -I ${ROOT} -locations none -no-obsolete ${ROOT}/ui ${ROOT}/core/formats ${ROOT}/core/store
                        ${ROOT}/app/game_main.cpp
                        -ts updated.ts
                COMMAND_ERROR_IS_FATAL ANY)
file(READ updated.ts text)
if(text MATCHES "<source>([^<]*)</source>[^<]*(<comment>[^<]*</comment>[^<]*)?<translation type=")
    message(FATAL_ERROR "Not translated: ${CMAKE_MATCH_1}\nBuild the target update_translations and fill in the gaps.")
endif()
