# Sourced by ./dev: builds the standalone runtimes, and runs the Windows one under Wine.

# Adds CMake's options for the system $1 to `options`, building its libraries if they are not cached.
prepare_standalone() {
  local libraries
  install_packages build standalone "$1"
  libraries=$(third_party/standalone/build.sh "$1")
  build_dir=build/$1
  options+=(-DALULA_STANDALONE="$libraries")
  [[ $1 == linux ]] || options+=(--toolchain "$PWD/third_party/standalone/windows.cmake")
}

# Leaves the program in build/$1, and the runtime that `alula export` uses in build/runtimes/$1.
build_runtime() (
  options=()
  prepare_standalone "$1"
  build alula
  rm -rf "build/runtimes/$1"
  cmake --install "$build_dir" --component runtime --strip --prefix "build/runtimes/$1" >/dev/null
)

# Runs a command with a display and a Wine of its own, and leaves neither running.
with_wine() {
  export WINEPREFIX=$PWD/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
  export LC_ALL=C.UTF-8 # Wine reads file names in the locale's encoding
  mkdir -p "$WINEPREFIX"
  xvfb-run -a -s '-screen 0 1280x720x24 -noreset' bash -c '
    export ALULA_SCRATCH=$(mktemp -d)
    trap "wineserver --kill; rm -rf \"$ALULA_SCRATCH\"" EXIT
    wineserver --persistent
    wineboot >/dev/null 2>&1
    # Wine closes its desktop with the last window, and a program that starts just then gets none.
    wine start /min notepad >/dev/null 2>&1
    "$@"' - "$@"
}
