# The program looks for ../share/alula beside itself, so the installed tree can be moved.
set(stock share/alula)

install(TARGETS alula DESTINATION bin)
# The checkout's layout is kept, so that the links in the docs hold.
foreach(folder scripts shaders docs)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/${folder} DESTINATION ${stock}
          PATTERN ".*" EXCLUDE PATTERN "*~" EXCLUDE PATTERN "*.zip" EXCLUDE)
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${stock} OPTIONAL)
install(FILES ${INTER_MEDIUM} DESTINATION ${stock}/assets/fonts RENAME text.otf)
install(FILES ${INTER_BOLD} DESTINATION ${stock}/assets/fonts RENAME bold.otf)
install(FILES alula.desktop DESTINATION share/applications)
install(FILES alula.svg DESTINATION share/icons/hicolor/scalable/apps)

set(manual ${CMAKE_CURRENT_BINARY_DIR}/alula.6)
install(CODE "
  execute_process(COMMAND \"$<TARGET_FILE:alula>\" run \"${CMAKE_CURRENT_SOURCE_DIR}/manual_page.lua\"
                  OUTPUT_FILE \"${manual}\" COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND gzip -9nf \"${manual}\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${manual}.gz DESTINATION share/man/man6)

# The licence texts are the system's, as the code and the font that they cover are.
function(install_licence name debian_path)
  string(TOUPPER ALULA_LICENCE_${name} variable)
  set(${variable} ${debian_path} CACHE FILEPATH "The licence text of ${name}, which is installed")
  install(FILES ${${variable}} DESTINATION ${stock}/third_party RENAME ${name}.txt)
endfunction()
install_licence(inter /usr/share/doc/fonts-inter/copyright)
install_licence(cglm /usr/share/doc/libcglm-dev/copyright)
install_licence(glad /usr/share/doc/python3-glad/copyright)
install_licence(apache /usr/share/common-licenses/Apache-2.0)
install(FILES ${PROJECT_SOURCE_DIR}/third_party/NOTICES.md DESTINATION ${stock}/third_party)
install(FILES ${PROJECT_SOURCE_DIR}/third_party/NOTICES.md DESTINATION share/doc/alula RENAME copyright)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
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
include(CPack)
