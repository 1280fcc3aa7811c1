# shellcheck shell=bash
# Finds or installs the tools that the scripts need, and puts them on PATH. Source it from the repository's root.

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
WASM_PACK_VERSION=0.14.0
BINARYEN_VERSION=121
WASM_SPLIT_VERSION=0.2.4
CARGO_FUZZ_VERSION=0.13.2
WASM_BINDGEN_VERSION=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
NODE_VERSION=22
SHELLCHECK_VERSION=0.11.0
ACTIONLINT_VERSION=1.7.12
GECKODRIVER_VERSION=0.37.1

CACHE=${CHAOS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/chaos-companion}
NPM_QUIETLY=(--no-audit --no-fund --loglevel error)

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

# from_cargo PROGRAM CRATE VERSION OPTION...
from_cargo() {
  local root=$CACHE/$1-$3 arguments=("$2" --version "$3" --bin "$1" "${@:4}")
  if [ ! -x "$root/bin/$1" ]; then
    echo "Building $2 $3, which takes a few minutes" >&2
    CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet "${arguments[@]}" --root "$root" >&2 ||
      missing "$1" "cargo install ${arguments[*]}"
  fi
  PATH=$root/bin:$PATH
}

# from_npm PROGRAM PACKAGE@VERSION
from_npm() {
  local root=$CACHE/npm-$2
  if [ ! -x "$root/node_modules/.bin/$1" ]; then
    echo "Installing $2 from npm" >&2
    mkdir -p "$root"
    npm install --prefix "$root" "${NPM_QUIETLY[@]}" "$2" >&2 || missing "$1" "npm install --global $2"
  fi
  PATH=$root/node_modules/.bin:$PATH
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
  reports rustc "rustc $RUST_VERSION" && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

need_rust() {
  local install=(rustup toolchain install "$RUST_VERSION" --profile minimal --target wasm32-unknown-unknown)
  rust_is_suitable && return
  from_conda "rust-$RUST_VERSION" {rust,rust-std-wasm32-unknown-unknown}"=$RUST_VERSION" && return
  have rustup || missing "Rust $RUST_VERSION for wasm" "${install[*]}   (rustup is at https://rustup.rs)"
  # Left to install by itself, rustup would fetch the documentation too.
  export RUSTUP_TOOLCHAIN=$RUST_VERSION RUSTUP_AUTO_INSTALL=0
  rust_is_suitable || "${install[@]}" >&2 || missing "Rust $RUST_VERSION for wasm" "${install[*]}"
}

need_rust_linters() {
  need_rust
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt >&2 ||
    missing "Clippy and rustfmt" "rustup component add clippy rustfmt"
}

need_node() {
  { have npm && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; } ||
    from_conda "node-$NODE_VERSION" "nodejs=$NODE_VERSION" ||
    missing "Node.js 20 or later" "apt-get install nodejs npm   (macOS: brew install node)"
}

# The npm packages live in the cache, under their lock file's checksum, and node_modules is a link to them.
packages_folder() { echo "$CACHE/$1-$(cksum <package-lock.json | cut -d' ' -f1)"; }

# link_packages NAME OPTION
link_packages() {
  local packages
  packages=$(packages_folder "$1")
  need_node
  if [ ! -e "$packages/.installed" ]; then
    mkdir -p "$packages"
    cp package.json package-lock.json "$packages"
    (cd "$packages" && npm ci "$2" "${NPM_QUIETLY[@]}" >&2) || missing "the npm packages" "npm ci $2"
    touch "$packages/.installed"
  fi
  [ -d node_modules ] && [ ! -L node_modules ] || ln -sfn "$packages/node_modules" node_modules
  PATH=$PWD/node_modules/.bin:$PATH
}

need_test_packages() { link_packages packages --include=dev; }

# The quick installs come first, so that one which fails does so before minutes of compiling.
need_site_tools() {
  need_rust
  if [ -e "$(packages_folder packages)/.installed" ]; then need_test_packages; else link_packages site-packages --omit=dev; fi
  # Trunk compiles only with its own lock file. It mostly waits for other tools, so optimising it would buy nothing.
  reports trunk "$TRUNK_VERSION" || from_conda "trunk-$TRUNK_VERSION" "trunk=$TRUNK_VERSION" ||
    from_cargo trunk trunk "$TRUNK_VERSION" --locked --debug
  reports wasm-bindgen "$WASM_BINDGEN_VERSION" || from_cargo wasm-bindgen wasm-bindgen-cli "$WASM_BINDGEN_VERSION"
}

need_release_tools() {
  reports wasm-opt "version $BINARYEN_VERSION" || from_conda "binaryen-$BINARYEN_VERSION" "binaryen=$BINARYEN_VERSION" ||
    from_npm wasm-opt "binaryen@$BINARYEN_VERSION.0.0"
  from_cargo wasm-split-cli wasm_split_cli_support "$WASM_SPLIT_VERSION" --features build-binary
}

need_wasm_pack() {
  reports wasm-pack "$WASM_PACK_VERSION" || from_conda "wasm-pack-$WASM_PACK_VERSION" "wasm-pack=$WASM_PACK_VERSION" ||
    from_cargo wasm-pack wasm-pack "$WASM_PACK_VERSION" --locked --debug
}

need_cargo_fuzz() {
  need_rust
  reports cargo-fuzz "$CARGO_FUZZ_VERSION" || from_cargo cargo-fuzz cargo-fuzz "$CARGO_FUZZ_VERSION" --locked --debug
}

# Some platforms cannot install the rest. Each of these fails there, and the caller decides what that means.

find_shellcheck() {
  have shellcheck || from_conda "shellcheck-$SHELLCHECK_VERSION" "shellcheck=$SHELLCHECK_VERSION" || from_apt shellcheck
}

find_actionlint() {
  have actionlint || from_conda "actionlint-$ACTIONLINT_VERSION" "actionlint=$ACTIONLINT_VERSION"
}

find_webkit() {
  { have WebKitWebDriver && have xvfb-run && gjs -c 'imports.gi.versions.WebKit2 = "4.1"; imports.gi.WebKit2' 2>/dev/null; } ||
    from_apt webkit2gtk-driver gir1.2-webkit2-4.1 gjs xvfb xauth
}

find_firefox() {
  { have geckodriver || from_conda "geckodriver-$GECKODRIVER_VERSION" "geckodriver=$GECKODRIVER_VERSION"; } &&
    { have firefox-esr || from_apt firefox-esr; }
}

# conda-forge's Mosquitto has no WebSockets.
find_mosquitto() {
  [ -x "${MOSQUITTO:-/usr/sbin/mosquitto}" ] || from_apt mosquitto
}

installed_chromium() {
  command -v chromium || command -v google-chrome || command -v "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

find_chromium() {
  export CHROMIUM=${CHROMIUM:-$(installed_chromium || { from_apt chromium chromium-headless-shell fonts-roboto-unhinted && installed_chromium; })}
  export CHROMIUM_SHELL=${CHROMIUM_SHELL-$(command -v chromium-headless-shell || true)}
  [ -n "$CHROMIUM" ]
}

need_chromium() {
  find_chromium || missing Chromium "apt-get install chromium   (or set CHROMIUM to a Chrome or Chromium program)"
}
