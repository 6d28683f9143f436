# Sourced by ./dev: sets up a cross build for arm64, whose programs run under qemu.
#
# Debian's arm64 libraries are unpacked into a folder of their own and never installed, so the
# host's packages and its list of architectures stay as they are.

# Runs apt-get as if on an arm64 machine that has nothing installed, with its state in $1.
arm_apt() {
  apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 \
    -o APT::Sandbox::User="$(id -un)" -o Dir::State="$1" -o Dir::State::status="$1/status" \
    -o Dir::Cache="$1" "${@:2}"
}

# Unpacks the packages $2... and all that they depend on into the new folder $1.
unpack_arm_packages() {
  local work=$1.partial package link
  echo "Unpacking arm64 libraries into $1" >&2
  rm -rf "$work"
  mkdir -p "$work"/{lists/partial,archives/partial,root}
  touch "$work/status"
  if ! arm_apt "$work" update ||
    ! arm_apt "$work" install --download-only --no-install-recommends "${@:2}" >/dev/null; then
    echo "Cannot download arm64 packages from apt's sources. Debian's mirrors have them." >&2
    exit 1
  fi
  for package in "$work"/archives/*.deb; do dpkg-deb --extract "$package" "$work/root"; done
  # An absolute link would lead to the host's files.
  while read -r link; do
    ln -sfn "$1$(readlink "$link")" "$link"
  done < <(find "$work/root" -type l -lname '/*')
  [[ -e $work/root/lib ]] || ln -s usr/lib "$work/root/lib"
  mv "$work/root" "$1"
  rm -rf "$work"
}

# Adds CMake's options to `options`.
prepare_arm() {
  local libraries root
  mapfile -t libraries < <(packages_for build test | grep -- '^lib.*-dev$')
  root="${XDG_CACHE_HOME:-$HOME/.cache}/alula/arm64-$(cksum <<<"${libraries[*]}" | cut -d' ' -f1)"
  [[ -d $root ]] || unpack_arm_packages "$root" "${libraries[@]}"
  export PKG_CONFIG_SYSROOT_DIR=$root
  export PKG_CONFIG_LIBDIR=$root/usr/lib/aarch64-linux-gnu/pkgconfig:$root/usr/share/pkgconfig
  options+=(
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_SYSROOT="$root"
    -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER
    # The libraries' own dependencies are found when the program starts.
    -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined,--unresolved-symbols=ignore-in-shared-libs
    -DCMAKE_CROSSCOMPILING_EMULATOR="qemu-aarch64;-L;$root"
  )
}
