# shellcheck shell=bash
# Sourced by the other scripts: moves to the project's root, and finds or installs each tool that they need.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TRUNK_VERSION=0.22.1
MDBOOK_VERSION=0.5.4
MKDOCS_MATERIAL_VERSION=9.8.4
SHELLCHECK_VERSION=0.11.0
ACTIONLINT_VERSION=1.7.12

# Outside the checkout, so that a second clone reuses it.
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/ringscope
mkdir -p "$TOOLS/bin"
export PATH=$TOOLS/bin:$PWD/node_modules/.bin:$PATH

log_step() { echo "==> $*" >&2; }
has_command() { command -v "$1" >/dev/null; }
exit_missing() {
  echo "Please install $*, then run this again." >&2
  exit 1
}

case $(uname -s)-$(uname -m) in
  Darwin-arm64) SYSTEM=darwin CPU=aarch64 TRIPLE=aarch64-apple-darwin ;;
  Darwin-*) SYSTEM=darwin CPU=x86_64 TRIPLE=x86_64-apple-darwin ;;
  *) SYSTEM=linux CPU=$(uname -m) TRIPLE=$(uname -m)-unknown-linux-gnu ;;
esac

# install_prebuilt PROGRAM PATH: takes PROGRAM from its makers' release archive at PATH on GitHub.
install_prebuilt() {
  local temp_directory status=0
  temp_directory=$(mktemp -d)
  curl --fail --silent --location --connect-timeout 5 --output "$temp_directory/archive" "https://github.com/$2" &&
    tar -xf "$temp_directory/archive" -C "$temp_directory" &&
    find "$temp_directory" -type f -name "$1" -exec mv {} "$TOOLS/bin/" \; &&
    "$TOOLS/bin/$1" --version >/dev/null || status=1
  rm -rf "$temp_directory"
  [ $status = 0 ] || rm -f "$TOOLS/bin/$1"
  return $status
}

# install_rust_tool PROGRAM CRATE VERSION PATH
install_rust_tool() {
  if has_command "$1" && [[ $("$1" --version) == *"$3"* ]]; then return; fi
  log_step "Installing $2 $3 into $TOOLS"
  install_prebuilt "$1" "$4" && return
  log_step "No prebuilt $2 could be downloaded, so it is being compiled, which takes a few minutes"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
    cargo install --quiet --locked --force --root "$TOOLS" "$2@$3" || exit_missing "$2 $3 (cargo install --locked $2@$3)"
}

install_debian_package() {
  has_command apt-get && [ "$(id -u)" = 0 ] || return 1
  log_step "Installing $* with apt-get"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

install_conda_package() {
  has_command micromamba || return 1
  log_step "Installing $1 from conda-forge into $TOOLS"
  micromamba create --quiet --yes --prefix "$TOOLS/$1" --channel conda-forge "$1" && ln -sf "$TOOLS/$1/bin/$1" "$TOOLS/bin/$1"
}

require_trunk() {
  has_command cargo || exit_missing "Rust 1.100 or later (https://rustup.rs)"
  if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
    log_step "Adding Rust's Wasm target"
    rustup target add wasm32-unknown-unknown || exit_missing "Rust's wasm32-unknown-unknown target"
  fi
  install_rust_tool trunk trunk $TRUNK_VERSION "trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$TRIPLE.tar.gz"
  # The program must match the library exactly.
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | tail -1 | cut -d'"' -f2)
  install_rust_tool wasm-bindgen wasm-bindgen-cli "$version" \
    "wasm-bindgen/wasm-bindgen/releases/download/$version/wasm-bindgen-$version-${TRIPLE/x86_64-unknown-linux-gnu/x86_64-unknown-linux-musl}.tar.gz"
}

require_packages() {
  if ! has_command node || [ "$(node -p 'parseInt(process.versions.node)')" -lt 26 ]; then
    exit_missing "Node.js 26 or later (https://nodejs.org)"
  fi
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    log_step "Installing wasm-opt and the other npm packages"
    npm ci --ignore-scripts --no-audit --no-fund
  fi
}

# Prints the path of the first of these programs that is here.
find_first_command() {
  local program
  for program; do command -v "$program" && return; done
  return 1
}

require_chromium() {
  local names=("${CHROMIUM:-chromium}" chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
  names+=("$(node -p 'require("playwright-core").chromium.executablePath()')")
  if ! find_first_command "${names[@]}" >/dev/null; then
    install_debian_package chromium fonts-noto-cjk || { log_step "Downloading Chromium" && playwright-core install chromium; } || true
  fi
  CHROMIUM=$(find_first_command "${names[@]}") || exit_missing "Chromium or Chrome (or set CHROMIUM to its path)"
  export CHROMIUM
}

require_firefox() {
  local names=("${FIREFOX:-firefox}" firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox)
  find_first_command "${names[@]}" >/dev/null || install_debian_package firefox-esr || true
  FIREFOX=$(find_first_command "${names[@]}") || exit_missing "Firefox (or set FIREFOX to its path)"
  export FIREFOX
}

# WebKitGTK exists only on Linux, so its test is skipped where it can't be installed.
find_webkit() {
  { has_command WebKitWebDriver && has_command xvfb-run; } || install_debian_package webkit2gtk-driver xvfb xauth || return 0
  WEBKIT_BROWSER=$(find_first_command /usr/lib/*/webkit2gtk-4.1/MiniBrowser) || return 0
  export WEBKIT_BROWSER
}

require_site_generators() {
  install_rust_tool mdbook mdbook $MDBOOK_VERSION "rust-lang/mdBook/releases/download/v$MDBOOK_VERSION/mdbook-v$MDBOOK_VERSION-$TRIPLE.tar.gz"
  local home=$TOOLS/mkdocs-material-$MKDOCS_MATERIAL_VERSION
  if [ ! -x "$home/bin/mkdocs" ]; then
    log_step "Installing MkDocs Material into $TOOLS"
    { python3 -m venv "$home" && "$home/bin/pip" install --quiet "mkdocs-material==$MKDOCS_MATERIAL_VERSION"; } || exit_missing "Python 3 with venv"
  fi
  ln -sf "$home/bin/mkdocs" "$TOOLS/bin/mkdocs"
}

require_linters() {
  local go_cpu=${CPU/x86_64/amd64}
  has_command shellcheck || install_debian_package shellcheck || install_conda_package shellcheck ||
    install_prebuilt shellcheck "koalaman/shellcheck/releases/download/v$SHELLCHECK_VERSION/shellcheck-v$SHELLCHECK_VERSION.$SYSTEM.$CPU.tar.xz" ||
    exit_missing "shellcheck"
  has_command actionlint || install_conda_package actionlint ||
    install_prebuilt actionlint "rhysd/actionlint/releases/download/v$ACTIONLINT_VERSION/actionlint_${ACTIONLINT_VERSION}_${SYSTEM}_${go_cpu/aarch64/arm64}.tar.gz" ||
    exit_missing "actionlint"
}
