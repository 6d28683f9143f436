# `cmake --build build --target tests` builds the C tests; ctest runs those and the Lua ones.
add_custom_target(tests DEPENDS alula)

set(environment
  ALULA=$<TARGET_FILE:alula>
  SDL_VIDEODRIVER=offscreen
  SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS=1
  ALSOFT_DRIVERS=null
  MESA_GL_VERSION_OVERRIDE=3.3
  MESA_GLSL_VERSION_OVERRIDE=330
  LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp:print_suppressions=0)

if(WIN32)
  list(FILTER environment EXCLUDE REGEX "^(ALULA|SDL_VIDEODRIVER)=")
  list(APPEND environment ALULA=${CMAKE_CURRENT_SOURCE_DIR}/windows/alula WINEPATH=${ALULA_STANDALONE}/bin)
  add_executable(double_click WIN32 EXCLUDE_FROM_ALL windows/double_click.c)
  target_link_options(double_click PRIVATE -municode)
  add_dependencies(tests double_click)
endif()
if(ALULA_SANITIZE)
  list(APPEND environment ALULA_SANITIZED=1)
endif()

function(alula_test name)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 400)
endfunction()

# unit/FOLDER/NAME_test.c tests runtime/FOLDER, and is linked with the other C files beside it.
file(GLOB units CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} unit/*/*_test.c)
set(judges)
foreach(judge geos mpfr)
  if(TARGET dep::${judge})
    list(APPEND judges dep::${judge})
  endif()
endforeach()
if(TARGET dep::cmocka)
  foreach(unit ${units})
    string(REGEX MATCH "^unit/(.*)/(.*)_test.c$" _ ${unit})
    set(folder ${CMAKE_MATCH_1})
    set(name ${CMAKE_MATCH_2})
    file(GLOB support CONFIGURE_DEPENDS unit/${folder}/*.c)
    list(FILTER support EXCLUDE REGEX "_test.c$")
    # GEOS and MPFR judge results, and are not built for Windows. The golden recordings show that
    # the results are the same there.
    set(sources)
    foreach(source ${unit} ${support})
      file(STRINGS ${source} needs_judge REGEX "GEOS[A-Z]|<mpfr.h>")
      if(NOT needs_judge OR judges STREQUAL "dep::geos;dep::mpfr")
        list(APPEND sources ${source})
      endif()
    endforeach()
    if(NOT unit IN_LIST sources)
      continue()
    endif()
    add_executable(${folder}_${name}_test EXCLUDE_FROM_ALL ${sources})
    target_include_directories(${folder}_${name}_test PRIVATE .)
    target_link_libraries(${folder}_${name}_test PRIVATE alula_${folder} dep::cmocka dep::luajit ${judges})
    add_dependencies(tests ${folder}_${name}_test)
    alula_test(unit/${folder}/${name} ${folder}_${name}_test)
  endforeach()
endif()

# spec/ runs inside the program under test. The others drive a program from outside: play/ this
# system's, windows/ alula.exe under Wine, and export/ the exported games of both. long/ flies whole
# levels many times over, and runs only when asked for.
file(GLOB_RECURSE specs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_spec.lua)
list(FILTER specs EXCLUDE REGEX "^(released|golden)/") # those belong to packs
if(WIN32)
  # These are long, and use nothing of the system's. The golden recordings show that the simulation
  # is the same there.
  list(FILTER specs EXCLUDE REGEX "^spec/(fuzz/|emberwake/(bad_values|camera|fairness|rules|soak))")
endif()
foreach(spec ${specs})
  string(REPLACE "_spec.lua" "" name ${spec})
  if(spec MATCHES "^(windows|export)/")
    if(WIN32)
      set(label ${CMAKE_MATCH_1})
      alula_test(${name} ${PROJECT_SOURCE_DIR}/build/alula run tests/run_specs.lua tests/${spec})
      set_tests_properties(${name} PROPERTIES LABELS ${label} RESOURCE_LOCK keyboard)
    endif()
  elseif(spec MATCHES "^long/")
    alula_test(${name} alula run tests/run_specs.lua tests/${spec})
    set_tests_properties(${name} PROPERTIES LABELS long TIMEOUT 1500)
  elseif(spec MATCHES "^spec/" OR NOT WIN32)
    alula_test(${name} alula run tests/run_specs.lua tests/${spec})
  endif()
endforeach()

# debugger/ drives `alula debug` with a client of the Debug Adapter Protocol, under Node.js.
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} debugger/*_test.js)
foreach(script ${scripts})
  string(REPLACE "_test.js" "" name ${script})
  alula_test(${name} node tests/${script})
endforeach()

# A function that each system rounds in its own way must come from runtime/base/maths.h. Only drawing
# and sound may call the system's.
set(simulation base path image terrain physics motion model lua)
list(TRANSFORM simulation REPLACE "(.+)" "$<TARGET_FILE:alula_\\1>")
alula_test(unit/imports tests/imports.sh ${CMAKE_NM} ${simulation})

# golden/NAME/ holds a pack, and recordings of it that must verify on every machine.
file(GLOB recordings CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} golden/*/*.alula)
foreach(recording ${recordings})
  cmake_path(GET recording PARENT_PATH folder)
  cmake_path(REMOVE_EXTENSION recording OUTPUT_VARIABLE name)
  set(verify alula replay tests/${recording} tests/${folder}/pack --verify
             --user-dir ${CMAKE_CURRENT_BINARY_DIR}/nobody)
  alula_test(${name} ${verify})
  if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    alula_test(${name}/no_fma ${verify})
    set_property(TEST ${name}/no_fma APPEND PROPERTY ENVIRONMENT
                 GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2)
  endif()
endforeach()

# bench/NAME/ is one program, which sets our code beside its peers.
if(ALULA_BENCH)
  enable_language(CXX)
  add_custom_target(benches DEPENDS alula)
  file(GLOB mains CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} bench/*/main.c)
  foreach(main ${mains})
    string(REGEX REPLACE "^bench/(.*)/main.c$" "\\1" name ${main})
    file(GLOB sources CONFIGURE_DEPENDS bench/*.c bench/${name}/*.c bench/${name}/*.cpp)
    add_executable(bench_${name} EXCLUDE_FROM_ALL ${sources})
    target_include_directories(bench_${name} PRIVATE .)
    target_link_libraries(bench_${name} PRIVATE alula_lua dep::luajit dep::geos dep::clipper dep::bullet)
    if(name STREQUAL sweeps AND EMBREE_LIBRARY)
      target_link_libraries(bench_sweeps PRIVATE ${EMBREE_LIBRARY})
    endif()
    target_compile_definitions(bench_${name} PRIVATE _GNU_SOURCE)
    add_dependencies(benches bench_${name})
  endforeach()
endif()
