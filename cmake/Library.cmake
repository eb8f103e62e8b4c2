# snooker_library(<name> SOURCES <file>... USES <target>...)
#
# Makes the current folder a static library. Headers are included by their path from the project's root,
# but the include path holds a link to this folder alone. A layer that includes a header from one that it
# does not use therefore fails to compile.
function(snooker_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    set(root ${PROJECT_BINARY_DIR}/include/${name})
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY ${root}/${parent})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${folder} SYMBOLIC)

    add_library(${name} STATIC ${arg_SOURCES})
    # Tools that read the compile commands are spared what moc writes.
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${CMAKE_EXPORT_COMPILE_COMMANDS}")
    target_include_directories(${name} PUBLIC ${root})
    target_link_libraries(${name} PUBLIC ${arg_USES})
endfunction()
