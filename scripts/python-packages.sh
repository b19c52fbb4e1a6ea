#!/bin/sh
# python-packages.sh FOLDER PIP-ARGUMENT...
# Make an environment in FOLDER if need be, with what pip alone would get wrong, and install into it.
# TORCH=cpu or TORCH=cuda chooses torch's build; otherwise it goes by whether there is an NVIDIA GPU.
set -eu
venv=$(realpath -m "$1")
shift
export PIP_USE_PEP517=1 # or Debian 12's pip warns about pymilter
TORCH_FOR_CUDA=torch==2.13.0
TORCH_FOR_CPU=$TORCH_FOR_CUDA+cpu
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
    "$python" -m venv "$venv"
}

has() {
    "$venv/bin/python" -c "import importlib.util, sys; sys.exit(not importlib.util.find_spec('$1'))"
}

# PyPI's torch is the CUDA build, of several gigabytes. The +cpu version can never match it.
install_torch_for_cpu() {
    echo "Installing $TORCH_FOR_CPU, which needs no GPU"
    "$venv/bin/pip" install -q --no-deps "$TORCH_FOR_CPU" 2>/dev/null ||
        "$venv/bin/pip" install -q --no-deps "$TORCH_FOR_CPU" --index-url "$TORCH_INDEX" ||
        fail "Could not get $TORCH_FOR_CPU from $TORCH_INDEX. Install any torch into $venv, and run make again."
}

# Without root, libmilter can still be unpacked beside the environment.
unpack_libmilter() {
    folder=$venv/libmilter
    echo "Unpacking libmilter into $folder"
    mkdir -p "$folder"
    library=$(apt-cache depends libmilter-dev | awk '/Depends: libmilter/ {print $2}')
    (cd "$folder" && apt-get download libmilter-dev "$library" && for deb in *.deb; do dpkg -x "$deb" .; done) ||
        fail "pymilter is built from source, and needs: apt-get install libmilter-dev"
    libraries=$folder/usr/lib/$(gcc -print-multiarch)
    CPATH=$folder/usr/include LIBRARY_PATH=$libraries LDFLAGS="'-Wl,-rpath,$libraries'" \
        "$venv/bin/pip" install -q --no-cache-dir pymilter
}

[ -x "$venv/bin/pip" ] || make_environment
if ! has milter; then
    command -v gcc >/dev/null || fail "pymilter is built from source, and needs: apt-get install gcc libc6-dev"
    echo '#include <libmilter/mfapi.h>' | gcc -E - >/dev/null 2>&1 || unpack_libmilter
fi
has torch || case ${TORCH:-$(nvidia-smi -L 2>/dev/null | grep -q '^GPU' && echo cuda || echo cpu)} in
    cpu) install_torch_for_cpu ;;
    cuda) "$venv/bin/pip" install -q "$TORCH_FOR_CUDA" ;;
    *) fail "TORCH is $TORCH; write cpu or cuda" ;;
esac
echo "Installing Python packages into $venv"
"$venv/bin/pip" install -q "$@"
