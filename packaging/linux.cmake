install(FILES alula.desktop DESTINATION share/applications)
install(FILES alula.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/third_party/NOTICES.md DESTINATION share/doc/alula RENAME copyright)

set(manual ${CMAKE_CURRENT_BINARY_DIR}/alula.6)
install(CODE "
  execute_process(COMMAND \"$<TARGET_FILE:alula>\" run \"${CMAKE_CURRENT_SOURCE_DIR}/manual_page.lua\"
                  OUTPUT_FILE \"${manual}\" COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND gzip -9nf \"${manual}\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${manual}.gz DESTINATION share/man/man6)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME alula-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Alula project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "runtime for flight games, with the game Emberwake")
set(CPACK_PACKAGE_DESCRIPTION "Alula runs flight games that are written in Lua and shared as zips.
In Emberwake, a dragon glides among floating islands and gathers embers.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL opens these while running, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri")
