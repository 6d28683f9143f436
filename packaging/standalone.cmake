# A standalone runtime carries the two LGPL libraries as files that a player can replace, and the
# notices of everything that is linked in.
target_link_options(alula PRIVATE -static-libgcc LINKER:--gc-sections)
if(WIN32)
  set(libraries ${ALULA_STANDALONE}/bin/OpenAL32.dll ${ALULA_STANDALONE}/bin/libsndfile.dll)
  # Beside the program in the build folder too, so that it runs from there.
  file(COPY ${libraries} DESTINATION ${PROJECT_BINARY_DIR})
  install(FILES ${libraries} DESTINATION .)
  install_licence(mingw /usr/share/doc/mingw-w64-common/copyright)
else()
  set_target_properties(alula PROPERTIES INSTALL_RPATH $ORIGIN/lib)
  foreach(name libopenal.so.1 libsndfile.so.1)
    file(REAL_PATH ${ALULA_STANDALONE}/lib/${name} library)
    install(FILES ${library} DESTINATION lib RENAME ${name})
  endforeach()
endif()

install(DIRECTORY ${ALULA_STANDALONE}/notices/ DESTINATION ${licences} PATTERN cmocka.txt EXCLUDE)
install_licence(utfcpp /usr/share/doc/libutfcpp-dev/copyright)
install_licence(lgpl2 /usr/share/common-licenses/LGPL-2)
install_licence(lgpl21 /usr/share/common-licenses/LGPL-2.1)
