# shellcheck shell=bash
# Finds the tools that the other scripts need, and installs those that are missing into a per-user cache.
# Source it from the repository's root.

cache=${BALLAST_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ballast}
conda_rust=1.96.0
trunk_version=0.21.14
wasm_target=wasm32-unknown-unknown

have() { command -v "$1" >/dev/null 2>&1; }
say() { printf 'ballast: %s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }

# Rust with the Wasm target, Trunk, wasm-opt and wasm-bindgen.
need_rust() {
  if have micromamba; then rust_from_conda; else rust_from_rustup; fi

  # Trunk's offline mode keeps cargo from downloading too.
  cargo fetch --locked --quiet

  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)
  PATH=$cache/wasm-bindgen-$version/bin:$PATH
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
    say "installing wasm-bindgen $version (about three minutes, once)"
    # Full optimisation would take longer than it ever saves.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=64 \
      cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$cache/wasm-bindgen-$version" ||
      fail "could not install it. Install wasm-bindgen-cli $version by hand, and put it on PATH."
  fi

  # Trunk fetches wasm-opt itself, unless it is told that its tools are on PATH.
  if have wasm-opt; then export TRUNK_OFFLINE=true; fi
}

rust_from_conda() {
  local prefix=$cache/conda-rust-$conda_rust
  if [[ ! -x $prefix/bin/trunk ]]; then
    say "installing Rust $conda_rust, Trunk and binaryen from conda-forge into $prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge \
      "rust=$conda_rust" "rust-std-$wasm_target=$conda_rust" "trunk=$trunk_version" binaryen ||
      fail "micromamba failed. Install Rust with the $wasm_target target, Trunk and binaryen by hand."
  fi
  PATH=$prefix/bin:$PATH
}

rust_from_rustup() {
  have cargo || fail "Rust is missing. Install it with rustup (see rust-lang.org), and run this again."
  if [[ ! -d $(rustc --print target-libdir --target "$wasm_target") ]]; then
    say "adding the $wasm_target target"
    rustup target add "$wasm_target" || fail "could not add it. Install Rust's $wasm_target target by hand."
  fi
  PATH=$cache/trunk-$trunk_version/bin:$PATH
  if ! have trunk; then
    say "installing Trunk $trunk_version (several minutes, once)"
    cargo install trunk --version "$trunk_version" --locked --root "$cache/trunk-$trunk_version" ||
      fail "could not install it. Install Trunk $trunk_version by hand, and put it on PATH."
  fi
}

# Installs Debian packages, where that needs no password.
from_debian() {
  local root=()
  if [[ $EUID != 0 ]]; then root=(sudo --non-interactive); fi
  say "installing $*"
  { have apt-get && "${root[@]}" apt-get update -qq &&
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null; } ||
    fail "could not install them. Install these by hand, and run this again: $*"
}

need_zip() {
  { have zip && have unzip; } || from_debian zip unzip
}

need_shellcheck() {
  have shellcheck || from_debian shellcheck
}

# The tests compile the exported C# and run it.
need_mono() {
  { have mcs && have mono; } || from_debian mono-mcs
}

# They load the exported curves too.
need_godot() {
  have godot3-server || from_debian godot3-server
}

# FIREFOX may name it.
need_firefox() {
  [[ -n ${FIREFOX:-} ]] || have firefox || have firefox-esr || from_debian firefox-esr
}

# Chromium, which CHROMIUM may name, a font with Hangul, and the packages in app/e2e.
need_browser() {
  have npm || from_debian nodejs npm
  if [[ -z ${CHROMIUM:-} ]]; then
    have chromium || have chromium-browser || have google-chrome || from_debian chromium
    CHROMIUM=$(command -v chromium || command -v chromium-browser || command -v google-chrome)
  fi
  export CHROMIUM
  if have apt-get && [[ -z $(fc-list :lang=ko 2>/dev/null) ]]; then from_debian fontconfig fonts-noto-cjk; fi

  if [[ ! app/e2e/node_modules/.package-lock.json -nt app/e2e/package-lock.json ]]; then
    say "installing the browser tests' packages"
    npm --prefix app/e2e ci --no-audit --no-fund --loglevel=error
  fi
}
