#!/bin/sh
# Make .venv if need be, and install the project ("." or ".[extras]") into it.
set -eu
TORCH_FOR_CPU=torch==2.13.0+cpu
TORCH_INDEX=https://download.pytorch.org/whl/cpu

fail() {
    echo "$*" >&2
    exit 2
}

make_environment() {
    for python in ${PYTHON:-python3 python3.13 python3.12 python3.11} ""; do
        [ -n "$python" ] || fail "Python 3.11 or later is needed: install it, or name it with make PYTHON=/path"
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
    done
    # Debian packs the venv module and the headers apart from Python itself.
    name=$("$python" -c 'import sys; print("python%d.%d" % sys.version_info[:2])')
    headers=$("$python" -c 'import sysconfig; print(sysconfig.get_path("include"))')
    "$python" -c 'import ensurepip' 2>/dev/null || scripts/system-packages.sh "$name-venv"
    [ -f "$headers/Python.h" ] || scripts/system-packages.sh "$name-dev"
    [ -f "$headers/Python.h" ] || fail "pymilter is built from source, and needs: apt-get install $name-dev"
    "$python" -m venv .venv
}

has() {
    .venv/bin/python -c "import importlib.util, sys; sys.exit(not importlib.util.find_spec('$1'))"
}

# PyPI's torch is the CUDA build, of several gigabytes. The +cpu version can never match it.
install_torch_for_cpu() {
    echo "No NVIDIA GPU here, so installing $TORCH_FOR_CPU"
    .venv/bin/pip install -q --no-deps "$TORCH_FOR_CPU" 2>/dev/null ||
        .venv/bin/pip install -q --no-deps "$TORCH_FOR_CPU" --index-url "$TORCH_INDEX" ||
        fail "Could not get $TORCH_FOR_CPU from $TORCH_INDEX. Install any torch into .venv, and run make again."
}

# Without root, libmilter can still be unpacked beside the environment.
unpack_libmilter() {
    folder=$PWD/.venv/libmilter
    echo "Unpacking libmilter into $folder"
    mkdir -p "$folder"
    library=$(apt-cache depends libmilter-dev | awk '/Depends: libmilter/ {print $2}')
    (cd "$folder" && apt-get download libmilter-dev "$library" && for deb in *.deb; do dpkg -x "$deb" .; done) ||
        fail "pymilter is built from source, and needs: apt-get install libmilter-dev"
    libraries=$folder/usr/lib/$(gcc -print-multiarch)
    CPATH=$folder/usr/include LIBRARY_PATH=$libraries LDFLAGS="'-Wl,-rpath,$libraries'" \
        .venv/bin/pip install -q --no-cache-dir pymilter
}

[ -x .venv/bin/pip ] || make_environment
if ! has milter; then
    command -v gcc >/dev/null || fail "pymilter is built from source, and needs: apt-get install gcc libc6-dev"
    echo '#include <libmilter/mfapi.h>' | gcc -E - >/dev/null 2>&1 || unpack_libmilter
fi
has torch || nvidia-smi -L 2>/dev/null | grep -q '^GPU' || install_torch_for_cpu
echo "Installing Python packages into .venv"
.venv/bin/pip install -q --editable "$1"
