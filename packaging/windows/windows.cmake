set_target_properties(alula PROPERTIES WIN32_EXECUTABLE ON)
target_sources(alula PRIVATE ${CMAKE_CURRENT_LIST_DIR}/alula.rc)
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/alula.rc TARGET_DIRECTORY alula PROPERTIES
  OBJECT_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/alula.ico;${CMAKE_CURRENT_LIST_DIR}/alula.manifest")

add_executable(alula_console ${CMAKE_CURRENT_LIST_DIR}/console.c)
set_target_properties(alula_console PROPERTIES OUTPUT_NAME alula SUFFIX .com
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(alula alula_console)
install(TARGETS alula_console DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME alula-${PROJECT_VERSION}-windows)
