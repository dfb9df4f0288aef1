# Sourced by the other scripts, which then call the set-up that they need.
# Set-up talks on standard error, and does nothing when it has been done before.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
VENV=$ROOT/.venv
BIN=$VENV/bin

fail() {
    echo "$1" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

find_python() {
    local name
    for name in ${PYTHON:+"$PYTHON"} python3 python3.14 python3.13 python3.12 python3.11 python; do
        if has "$name" && "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    fail "Python 3.11 or newer is needed; install it, or name it in PYTHON."
}

# install_system DEBIAN_PACKAGES [HOMEBREW_FORMULA]: false where that cannot be done.
install_system() {
    if has apt-get; then
        local as_root=(env DEBIAN_FRONTEND=noninteractive)
        [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
        echo "Installing $1 with apt-get..." >&2
        "${as_root[@]}" apt-get update -qq >&2 || true
        # shellcheck disable=SC2086 # It may be several packages.
        "${as_root[@]}" apt-get install -y -qq -o DPkg::Lock::Timeout=300 --no-install-recommends $1 >/dev/null
    else
        [ -n "${2:-}" ] && has brew && brew install "$2" >&2
    fi
}

# set_up_app [EXTRA]: the app in .venv, installed again whenever pyproject.toml changes or the checkout moves.
set_up_app() {
    local stamp=$VENV/installed-${1:-app} wanted python
    wanted="$ROOT $(cksum <"$ROOT/pyproject.toml")"
    if [ -x "$BIN/python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    echo "Setting up Judgment Scorer in $VENV..." >&2
    if ! "$BIN/python" -m pip --version >/dev/null 2>&1; then
        python=$(find_python)
        "$python" -m venv --clear "$VENV" >&2 ||
            { install_system python3-venv && "$python" -m venv --clear "$VENV" >&2; } ||
            fail "Python's venv module is needed; install it and try again."
    fi
    "$BIN/python" -m pip install --quiet --disable-pip-version-check --editable "$ROOT${1:+[$1]}" >&2
    echo "$wanted" | tee "$VENV/installed-app" >"$stamp"
}

set_up_chromium() {
    if [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome; then
        return
    fi
    # Debian has a real package. Ubuntu's is a snap, so there and elsewhere Playwright fetches its own.
    if grep -qsx 'ID=debian' /etc/os-release && install_system chromium; then
        return
    fi
    [ -e "$VENV/installed-chromium" ] && return
    "$BIN/python" -m playwright install --with-deps --no-shell chromium >&2 ||
        fail "Chromium is needed; install it, or name it in CHROMIUM."
    touch "$VENV/installed-chromium"
}

set_up_tests() {
    set_up_app dev
    set_up_chromium
    has pdftotext || install_system poppler-utils poppler || fail "Poppler's pdftotext is needed; install it."
    has git || install_system git git || fail "Git is needed; install it."
}

# For the slow tests, which skip whatever this cannot install.
set_up_slow_tests() {
    if grep -qsx 'ID=debian' /etc/os-release && ! { has WebKitWebDriver && has firefox-esr && has xvfb-run && has ip; }; then
        install_system "webkit2gtk-driver firefox-esr xvfb xauth libgl1-mesa-dri libegl1 libgles2 dbus-x11 iproute2" || true
    fi
    if grep -qsx 'ID=debian' /etc/os-release && ! has speech-dispatcher; then
        install_system "speech-dispatcher speech-dispatcher-espeak-ng" || true
    fi
    if grep -qsx 'ID=debian' /etc/os-release && ! has soffice; then
        install_system libreoffice-calc-nogui || true
    fi
    conda_tool geckodriver
}

# conda_tool NAME: from conda-forge into .venv/tools, unless it is on PATH or there is no micromamba.
conda_tool() {
    if ! has "$1" && [ ! -x "$VENV/tools/bin/$1" ] && has micromamba; then
        local verb=create
        [ ! -d "$VENV/tools/conda-meta" ] || verb=install
        micromamba "$verb" --yes --quiet --prefix "$VENV/tools" --channel conda-forge "$1" >&2
    fi
}
