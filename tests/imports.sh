#!/usr/bin/env bash
# tests/imports.sh NM LIBRARY...: fails if a library calls a function whose result differs between
# systems. It reads the compiled code, so it also sees inline functions such as cglm's.
set -euo pipefail
inexact='(a?(sin|cos|tan)h?|sincos|atan2|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|erfc?|[lt]gamma)[fl]?'
# These differ in the sign of a zero, or follow the locale or the system's own generator.
others='f(min|max)[fl]?|s?rand(om)?|[dl]rand48|strcoll|strto(d|f|ld)|atof'
imports=$("$1" --undefined-only --print-file-name "${@:2}")
if grep -E " U (__imp_|__mingw_)?($inexact|$others)\$" <<<"$imports"; then
  echo "Simulation code may not call these. See docs/determinism.md." >&2
  exit 1
fi
