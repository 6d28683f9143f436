#!/usr/bin/env bash
# tools/lint.sh check|format [FILE...]: run through ./dev, which installs the tools.
set -euo pipefail
mode=$1
shift
[[ $# -gt 0 ]] || set -- packaging runtime scripts tests tools
mapfile -t c_files < <(find "$@" -name '*.c' -o -name '*.h' -o -name '*.cpp')
mapfile -t lua_files < <(find "$@" -name '*.lua')

if [[ $mode == format ]]; then
  [[ ${#c_files[@]} -eq 0 ]] || clang-format -i "${c_files[@]}"
  # StyLua can need a second pass to agree with itself.
  [[ ${#lua_files[@]} -eq 0 ]] || { stylua "${lua_files[@]}" && stylua "${lua_files[@]}"; }
  exit
fi

failed=()
check() {
  echo "== $1"
  "${@:2}" || failed+=("$1")
}

tidy_with() {
  xargs -r -n 4 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy --quiet "$@" \
    2> >(grep -v 'warnings\? generated' >&2)
}

# Code for Windows needs the headers of that build, so it is checked once there is one.
tidy() {
  find "$@" '(' -name '*.c' -o -name '*.cpp' ')' -not -regex '.*\(platform\|packaging\|tests\)/windows/.*' |
    tidy_with -p build || return
  [[ -f build/windows/compile_commands.json ]] || return 0
  find "$@" -regex '.*\(platform\|packaging\|tests\)/windows/.*\.c' |
    tidy_with -p build/windows --extra-arg=--target=x86_64-w64-mingw32
}

# Lua's API stays in runtime/lua/ and OpenGL in runtime/render/; the simulation sees no library.
layers() {
  ! grep -rnE '#include <(lua|lauxlib)' runtime --exclude-dir=lua &&
    ! grep -rn '#include <glad' runtime --exclude-dir=render &&
    ! grep -rnsE '#include (<(SDL|uv)|"(platform|render|audio|lua)/)' runtime/{base,path,physics,motion}
}

types() {
  # At the Error level the checker would pass type errors.
  lua-language-server --check=scripts --checklevel=Warning --logpath="$PWD/build/luals" \
    --metapath="$PWD/build/luals/meta" | tr '\r' '\n' | grep -vE '^(\s*$|>|Initializing)'
}

if [[ ${#c_files[@]} -gt 0 ]]; then
  check clang-format clang-format --dry-run --Werror "${c_files[@]}"
  check layers layers
  check clang-tidy tidy "$@"
fi
if [[ ${#lua_files[@]} -gt 0 ]]; then
  check StyLua stylua --check "${lua_files[@]}"
  check luacheck luacheck --quiet --no-color "${lua_files[@]}"
  check lua-language-server types
fi

if [[ ${#failed[@]} -gt 0 ]]; then
  echo "Failed: ${failed[*]}" >&2
  exit 1
fi
