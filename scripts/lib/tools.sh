# shellcheck shell=bash
# Finds or installs the tools that the scripts need, and puts them on PATH. Source it from the repository's root.

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
WASM_PACK_VERSION=0.14.0
BINARYEN_VERSION=121
WASM_BINDGEN_VERSION=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
NODE_VERSION=22
SHELLCHECK_VERSION=0.11.0
ACTIONLINT_VERSION=1.7.12

CACHE=${CHAOS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/chaos-companion}

have() { command -v "$1" >/dev/null 2>&1; }

# reports TOOL TEXT: whether the tool's --version contains the text.
reports() { have "$1" && [[ "$("$1" --version 2>&1)" == *"$2"* ]]; }

missing() {
  printf 'Could not install %s. Install it with:\n  %s\n' "$1" "$2" >&2
  exit 1
}

# from_conda NAME SPEC...: fails where there is no micromamba. The marker tells a whole install from a broken one.
from_conda() {
  local prefix=$CACHE/$1
  shift
  if [ ! -e "$prefix/.installed" ]; then
    have micromamba || return 1
    echo "Installing $* from conda-forge" >&2
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return 1
    touch "$prefix/.installed"
  fi
  PATH=$prefix/bin:$PATH
}

# from_cargo PROGRAM CRATE VERSION
from_cargo() {
  local root=$CACHE/$1-$3 arguments=("$2" --version "$3" --bin "$1")
  if [ ! -x "$root/bin/$1" ]; then
    echo "Building $2 $3, which takes a few minutes" >&2
    cargo install --quiet "${arguments[@]}" --root "$root" >&2 || missing "$1" "cargo install ${arguments[*]}"
  fi
  PATH=$root/bin:$PATH
}

from_apt() {
  local as_root=()
  have apt-get || return 1
  [ "$(id -u)" = 0 ] || as_root=(sudo --non-interactive)
  echo "Installing $*" >&2
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

rust_is_suitable() {
  reports rustc "rustc $RUST_VERSION" && have cargo-clippy && have rustfmt &&
    [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

need_rust() {
  local install=(rustup toolchain install "$RUST_VERSION" --profile minimal
    --component clippy --component rustfmt --target wasm32-unknown-unknown)
  rust_is_suitable && return
  from_conda "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION" && return
  { have rustup && "${install[@]}" >&2; } || missing "Rust $RUST_VERSION for wasm" "${install[*]}"
  export RUSTUP_TOOLCHAIN=$RUST_VERSION
}

need_wasm_tools() {
  need_rust
  reports trunk "$TRUNK_VERSION" || from_conda "trunk-$TRUNK_VERSION" "trunk=$TRUNK_VERSION" ||
    from_cargo trunk trunk "$TRUNK_VERSION"
  reports wasm-pack "$WASM_PACK_VERSION" || from_conda "wasm-pack-$WASM_PACK_VERSION" "wasm-pack=$WASM_PACK_VERSION" ||
    from_cargo wasm-pack wasm-pack "$WASM_PACK_VERSION"
  reports wasm-opt "version $BINARYEN_VERSION" || from_conda "binaryen-$BINARYEN_VERSION" "binaryen=$BINARYEN_VERSION" ||
    from_cargo wasm-opt wasm-opt 0.116.1
  reports wasm-bindgen "$WASM_BINDGEN_VERSION" || from_cargo wasm-bindgen wasm-bindgen-cli "$WASM_BINDGEN_VERSION"
}

# The packages live in the cache, under their lock file's checksum, and node_modules is a link to them.
need_node() {
  { have npm && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; } ||
    from_conda "node-$NODE_VERSION" "nodejs=$NODE_VERSION" ||
    missing "Node.js 20 or later" "apt-get install nodejs npm   (macOS: brew install node)"
  local packages
  packages=$CACHE/packages-$(cksum <package-lock.json | cut -d' ' -f1)
  if [ ! -e "$packages/.installed" ]; then
    mkdir -p "$packages"
    cp package.json package-lock.json "$packages"
    (cd "$packages" && npm ci --no-audit --no-fund --loglevel error >&2) || missing "the npm packages" "npm ci"
    touch "$packages/.installed"
  fi
  [ -d node_modules ] && [ ! -L node_modules ] || ln -sfn "$packages/node_modules" node_modules
  PATH=$PWD/node_modules/.bin:$PATH
}

need_linters() {
  have shellcheck || from_conda "shellcheck-$SHELLCHECK_VERSION" "shellcheck=$SHELLCHECK_VERSION" ||
    from_apt shellcheck || missing shellcheck "brew install shellcheck"
  have actionlint || from_conda "actionlint-$ACTIONLINT_VERSION" "actionlint=$ACTIONLINT_VERSION" ||
    missing actionlint "brew install actionlint"
}

need_chromium() {
  [ -n "${CHROMIUM:-}" ] || have chromium || have google-chrome || from_apt chromium fonts-roboto-unhinted ||
    missing Chromium "apt-get install chromium   (or set CHROMIUM to a Chrome or Chromium program)"
  CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v google-chrome)}
  export CHROMIUM
}

need_webkit() {
  { have WebKitWebDriver && have xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth ||
    missing "WebKit's driver" "apt-get install webkit2gtk-driver xvfb xauth"
}
