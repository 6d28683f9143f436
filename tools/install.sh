# Sourced by ./dev: installs the packages and tools that are missing.

as_root() {
  if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

# Takes purposes from third_party/packages.txt, and prints one package on each line.
packages_for() {
  local purpose names
  while read -r purpose names; do
    if [[ " $* " == *" $purpose "* ]]; then tr ' ' '\n' <<<"$names"; fi
  done <third_party/packages.txt | sort -u
}

install_packages() {
  local name wanted missing=()
  mapfile -t wanted < <(packages_for "$@")
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. Install your system's equivalents of: ${wanted[*]}" >&2
    return
  fi
  for name in "${wanted[@]}"; do
    [[ $(dpkg-query -W -f='${db:Status-Abbrev}' "$name" 2>/dev/null) == ?i* ]] || missing+=("$name")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0
  if [[ $EUID -ne 0 ]] && ! command -v sudo >/dev/null; then
    echo "There is no sudo here. As root, run this, and then try again:" >&2
    echo "  apt-get update && apt-get install --no-install-recommends ${missing[*]}" >&2
    exit 1
  fi
  echo "Installing: ${missing[*]}" >&2
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-remove --no-install-recommends "${missing[@]}" >/dev/null
}

# Debian packages neither of these. Versions are fixed because their verdicts change between them.
install_lua_tools() {
  local tools=(stylua=2.5.2 lua-language-server=3.17.1)
  local prefix="${XDG_CACHE_HOME:-$HOME/.cache}/alula/$(IFS=_ && echo "${tools[*]//=/-}")"
  PATH=$prefix/bin:$PATH
  [[ -x $prefix/bin/stylua ]] && return
  if command -v micromamba >/dev/null; then
    echo "Installing from conda-forge into $prefix: ${tools[*]}" >&2
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "${tools[@]}"
  elif ! command -v stylua >/dev/null || ! command -v lua-language-server >/dev/null; then
    echo "Install micromamba, or put these on PATH: ${tools[*]}" >&2
    exit 1
  fi
}

# The debugger is tested with a client that someone else wrote, which only npm has.
install_debug_client() {
  local version=1.68.0
  local prefix="${XDG_CACHE_HOME:-$HOME/.cache}/alula/debug-client-$version"
  export NODE_PATH=$prefix/node_modules
  command -v npm >/dev/null || install_packages npm
  [[ -d $NODE_PATH/@vscode/debugadapter-testsupport ]] && return
  echo "Installing from npm into $prefix: @vscode/debugadapter-testsupport" >&2
  npm install --silent --ignore-scripts --no-audit --prefix "$prefix" \
    "@vscode/debugadapter-testsupport@$version" "@vscode/debugprotocol@$version"
}
