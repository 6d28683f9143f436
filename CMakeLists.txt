cmake_minimum_required(VERSION 3.22)
project(alula VERSION 0.2.0 LANGUAGES C)

option(ALULA_WERROR "Treat warnings as errors" OFF)
option(ALULA_SANITIZE "Build with ASan and UBSan" OFF)
option(ALULA_BENCH "Build the benchmarks, which need a C++ compiler and the peers" OFF)
set(ALULA_STANDALONE "" CACHE PATH "Build a runtime for exports, with the libraries in this folder")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_subdirectory(third_party)

# Fused multiply-adds would give other bits on other processors, and so would arm64's unsigned char.
add_compile_options(-Wall -Wextra -ffp-contract=off -fsigned-char -fno-math-errno)
# A binding makes dozens of calls into LuaJIT, and this takes a jump out of each.
if(NOT WIN32)
  add_compile_options(-fno-plt)
endif()
if(WIN32)
  # MinGW checks formats against Microsoft's printf, although it links its own.
  add_compile_options(-Wno-format)
  # Windows gives a program 1 MB of stack unless it asks, and Linux gives 8.
  add_link_options(-static LINKER:--stack,8388608)
endif()
if(ALULA_WERROR)
  add_compile_options(-Werror)
endif()
if(ALULA_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -O1 -g1 -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()

set(other_system windows)
if(WIN32)
  set(other_system posix)
endif()

# One target for each folder of runtime/, linked only to what it may use.
function(runtime_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 folder "" "" "USES;LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS runtime/${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "/platform/${other_system}/[^/]*$")
  if(NOT sources)
    add_library(alula_${name} INTERFACE)
    return()
  endif()
  list(TRANSFORM folder_USES PREPEND alula_)
  add_library(alula_${name} STATIC ${sources})
  target_include_directories(alula_${name} PUBLIC runtime)
  target_link_libraries(alula_${name} PUBLIC ${folder_USES} m PRIVATE ${folder_LIBRARIES})
endfunction()

runtime_folder(base)
runtime_folder(path USES base)
runtime_folder(image USES base LIBRARIES dep::png)
runtime_folder(terrain USES base path image)
runtime_folder(physics USES base path terrain)
runtime_folder(motion USES base path physics)
runtime_folder(platform USES base LIBRARIES dep::sdl dep::uv dep::zip)
runtime_folder(model USES base path LIBRARIES dep::assimp dep::cjson)
runtime_folder(render USES base image terrain platform model
               LIBRARIES dep::glad dep::cglm dep::sdl dep::sdl_ttf dep::sdl_image)
runtime_folder(audio USES base platform LIBRARIES dep::openal dep::sndfile)
runtime_folder(lua USES base path physics motion platform model render audio LIBRARIES dep::luajit dep::cjson)

# A program that is given away should not hold the paths of the machine that built it.
set(checkout ${PROJECT_SOURCE_DIR})
if(ALULA_STANDALONE)
  cmake_path(RELATIVE_PATH checkout BASE_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
target_compile_definitions(alula_platform PRIVATE _GNU_SOURCE ALULA_CHECKOUT="${checkout}")
target_compile_definitions(alula_lua PRIVATE ALULA_VERSION="${PROJECT_VERSION}")
# None of our code calls runtime/lua/libm.c, so the linker must be told to keep it.
target_link_options(alula_lua INTERFACE LINKER:--undefined=pow)

# runtime/lua/modules/NAME.c is `alula.NAME`; runtime/lua/native/NAME.c is `alula.native.NAME`.
file(GLOB bindings CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/runtime/lua
     runtime/lua/modules/*.c runtime/lua/native/*.c)
list(TRANSFORM bindings REPLACE "^modules/(.*)\\.c$" "MODULE(\"alula.\\1\", open_\\1)")
list(TRANSFORM bindings REPLACE "^native/(.*)\\.c$" "MODULE(\"alula.native.\\1\", open_native_\\1)")
list(JOIN bindings "\n" bindings)
file(CONFIGURE OUTPUT generated/modules.inc CONTENT "${bindings}\n")
target_include_directories(alula_lua PRIVATE ${PROJECT_BINARY_DIR}/generated)

add_executable(alula runtime/main.c)
target_link_libraries(alula PRIVATE alula_lua)

add_subdirectory(packaging)

enable_testing()
add_subdirectory(tests)
