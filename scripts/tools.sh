# shellcheck shell=bash
# Finds or installs what ./dev needs. Tools go in a cache folder outside the checkout.

TOOLS="${RUINSEED_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/ruinseed}"
WASM=wasm32-unknown-unknown
# conda-forge has no wasm32 library for Rust 1.95.
CONDA_RUST=1.96.0
TRUNK=0.21.14

say() { printf '\033[1m%s\033[0m\n' "$*" >&2; }
fail() { say "dev: $*"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }
has_wasm_target() { have rustc && [ -d "$(rustc --print target-libdir --target "$WASM" 2>/dev/null)" ]; }

# Installs Debian packages as root; for anyone else, says what to run.
system_packages() {
  if [ "$(id -u)" = 0 ] && have apt-get; then
    say "Installing $*"
    apt-get update -qq >&2
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
  else
    fail "install these first (or your system's equivalents): sudo apt-get install $*"
  fi
}

need_rust() {
  local conda="$TOOLS/toolchain"
  has_wasm_target && return
  if [ ! -x "$conda/bin/trunk" ] && have micromamba; then
    say "Installing Rust $CONDA_RUST with the wasm target, Trunk and wasm-opt into $conda"
    micromamba create -y -q -p "$conda" -c conda-forge \
      "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" "trunk=$TRUNK" binaryen >&2
  fi
  if [ -x "$conda/bin/trunk" ]; then
    export PATH="$conda/bin:$PATH"
  elif have rustup; then
    say "Adding the wasm target with rustup"
    # Behind some firewalls rustup hangs rather than fails.
    perl -e 'alarm 300; exec @ARGV' rustup target add "$WASM" >&2 || true
  fi
  has_wasm_target || fail "Rust has no $WASM target. Install rustup (https://rustup.rs), then run: rustup target add $WASM"
}

# cargo_tool CRATE VERSION COMMAND [cargo install options]
cargo_tool() {
  local root="$TOOLS/$3-$2"
  export PATH="$root/bin:$PATH"
  if ! "$3" --version 2>/dev/null | grep -qF "$2"; then
    say "Building $1 $2, which takes a few minutes once"
    cargo install --quiet "$1" --version "$2" --root "$root" "${@:4}"
    hash -r
  fi
}

need_node_modules() {
  have npm || system_packages nodejs npm
  if [ ! www/node_modules/.package-lock.json -nt www/package-lock.json ]; then
    say "Installing the npm packages"
    (cd www && npm ci --no-audit --no-fund >&2)
  fi
}

need_web_tools() {
  have cc || system_packages build-essential
  need_rust
  # It must match the library exactly, or Trunk tries to download another.
  cargo_tool wasm-bindgen-cli "$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)" wasm-bindgen
  cargo_tool trunk "$TRUNK" trunk --locked
  need_node_modules
}

find_browser() {
  local name
  for name in google-chrome chromium chromium-browser "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
}

# Sets CHROME and CHROMEDRIVER, unless they are set already.
need_browser() {
  if ! { [ -n "${CHROME:-$(find_browser)}" ] && have "${CHROMEDRIVER:-chromedriver}"; }; then
    system_packages chromium chromium-driver fonts-noto-cjk
  fi
  export CHROME="${CHROME:-$(find_browser)}" CHROMEDRIVER="${CHROMEDRIVER:-$(command -v chromedriver)}"
}
