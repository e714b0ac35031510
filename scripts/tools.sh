# shellcheck shell=bash
# Finds or installs what ./dev needs. Tools go in a cache folder outside the checkout.

TOOLS="${RUINSEED_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/ruinseed}"
WASM=wasm32-unknown-unknown
# conda-forge has no wasm32 library for Rust 1.95.
CONDA_RUST=1.96.0
TRUNK=0.21.14
# The oldest wasm-opt that is known to read Rust's output, and the one that Trunk downloads otherwise.
OLDEST_WASM_OPT=121
WASM_OPT=123
# The command must match the library exactly.
BINDGEN="$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)"
BINDGEN_ROOT="$TOOLS/wasm-bindgen-$BINDGEN"
export PATH="$BINDGEN_ROOT/bin:$PATH"

say() { printf '\033[1m%s\033[0m\n' "$*" >&2; }
fail() { say "dev: $*"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }
have_version() { "$1" --version 2>/dev/null | grep -qF "$2"; }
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
      "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" "trunk=$TRUNK" "binaryen>=$OLDEST_WASM_OPT" >&2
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

# conda_tool FOLDER PACKAGE
conda_tool() {
  have micromamba || return 1
  say "Installing $2 from conda-forge"
  micromamba create -y -q -p "$1" -c conda-forge "$2" >&2 && hash -r
}

# cargo_tool FOLDER CRATE VERSION [cargo install options]
cargo_tool() {
  say "Building $2 $3, which takes a few minutes once"
  cargo install --quiet --force "$2" --version "$3" --root "$1" "${@:4}"
  hash -r
}

# download_trunk FOLDER
download_trunk() {
  local host
  host="$(rustc -vV | sed -n 's/^host: //p')"
  have curl || return 1
  say "Downloading Trunk $TRUNK"
  mkdir -p "$1/bin"
  curl -fsSL --connect-timeout 10 --max-time 300 "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK/trunk-$host.tar.gz" |
    tar -xzf - -C "$1/bin" 2>/dev/null && hash -r && have_version trunk "$TRUNK"
}

need_trunk() {
  local root="$TOOLS/trunk-$TRUNK"
  # Trunk's lock file has a libdeflate whose AVX-512 code asks for `evex512`, which GCC 16 dropped. These leave that code out.
  local no_avx512="-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ"
  export PATH="$root/bin:$PATH"
  have_version trunk "$TRUNK" || conda_tool "$root" "trunk=$TRUNK" || download_trunk "$root" ||
    CFLAGS="${CFLAGS:-} $no_avx512" cargo_tool "$root" trunk "$TRUNK" --locked
}

download_wasm_bindgen() {
  local host
  host="$(rustc -vV | sed -n 's/^host: //p')"
  # This build runs on any Linux.
  host="${host/x86_64-unknown-linux-gnu/x86_64-unknown-linux-musl}"
  have curl || return 1
  say "Downloading wasm-bindgen $BINDGEN"
  mkdir -p "$BINDGEN_ROOT/bin"
  curl -fsSL --connect-timeout 10 --max-time 300 "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$BINDGEN/wasm-bindgen-$BINDGEN-$host.tar.gz" |
    tar -xzf - -C "$BINDGEN_ROOT/bin" --strip-components 1 2>/dev/null && hash -r && has_wasm_bindgen
}

has_wasm_bindgen() { have_version wasm-bindgen "$BINDGEN"; }

need_wasm_bindgen() {
  if has_wasm_bindgen || download_wasm_bindgen; then return; fi
  grep -qF "\"=$BINDGEN\"" scripts/bindgen/Cargo.toml || fail "set the versions in scripts/bindgen/Cargo.toml to $BINDGEN"
  say "Building wasm-bindgen $BINDGEN without its test runner"
  cargo install --quiet --force --locked --path scripts/bindgen --target-dir target/bindgen --root "$BINDGEN_ROOT"
  hash -r
}

need_test_runner() {
  have_version wasm-bindgen-test-runner "$BINDGEN" || download_wasm_bindgen || cargo_tool "$BINDGEN_ROOT" wasm-bindgen-cli "$BINDGEN"
}

# Unless it is given a version, Trunk takes any wasm-opt on the path, however old.
need_wasm_opt() {
  local version root="$TOOLS/binaryen"
  export PATH="$root/bin:$PATH"
  version="$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p' || true)"
  [ "${version:-0}" -ge "$OLDEST_WASM_OPT" ] || conda_tool "$root" "binaryen>=$OLDEST_WASM_OPT" ||
    export TRUNK_TOOLS_WASM_OPT="version_$WASM_OPT"
}

need_node() { have npm || system_packages nodejs npm; }
has_node_modules() { [ www/node_modules/.package-lock.json -nt www/package-lock.json ]; }

need_node_modules() {
  has_node_modules && return
  say "Installing the npm packages"
  (cd www && npm ci --no-audit --no-fund >&2)
}

need_compiler() {
  { have cc && have c++; } || system_packages build-essential
  need_rust
}

need_web_tools() {
  need_compiler
  need_wasm_bindgen
  need_trunk
  need_wasm_opt
  need_node
  need_node_modules
}

need_instruction_counter() {
  local version root
  version="$(sed -n '/^name = "gungraun"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)"
  root="$TOOLS/gungraun-$version"
  export PATH="$root/bin:$PATH"
  have valgrind || system_packages valgrind
  have_version gungraun-runner "$version" || cargo_tool "$root" gungraun-runner "$version" --debug
}

find_browser() {
  local name
  for name in google-chrome chromium chromium-browser "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
}

has_korean_font() { [ "$(uname)" != Linux ] || [ -n "$(fc-list :lang=ko 2>/dev/null)" ]; }

# The end-to-end tests take little over half as long in Chromium's headless shell. Without it they use CHROME.
need_headless_shell() {
  local shell=chromium-headless-shell
  if [ -z "${CHROME:-}" ] && ! have "$shell" && [ "$(id -u)" = 0 ] && have apt-get; then
    system_packages "$shell" || true
  fi
  HEADLESS_SHELL="${CHROME:-$(command -v "$shell" || true)}"
}

# Sets CHROME and CHROMEDRIVER, unless they are set already.
need_browser() {
  local missing=()
  if ! { [ -n "${CHROME:-$(find_browser)}" ] && have "${CHROMEDRIVER:-chromedriver}"; }; then
    missing+=(chromium chromium-driver)
  fi
  # Without one the tests would measure Korean as a row of boxes.
  has_korean_font || missing+=(fontconfig fonts-noto-cjk)
  [ ${#missing[@]} -eq 0 ] || system_packages "${missing[@]}"
  export CHROME="${CHROME:-$(find_browser)}" CHROMEDRIVER="${CHROMEDRIVER:-$(command -v chromedriver)}"
}
