#!/bin/sh
# install.sh install|rollback|uninstall, from the checkout. With DESTDIR it only lays files out there.
#
# Each install is a release of its own, which no later step changes: a running daemon starts new workers
# from its files. Until the new one is built and accepts the configuration, nothing in use is touched.
set -eu
umask 022
root=${DESTDIR:+$(realpath -m "$DESTDIR")}
home=$root/opt/imagespamd
config=$root/etc/imagespamd.yaml
prefix=$root/usr/local
units=$prefix/lib/systemd/system
UNITS="imagespamd.service imagespamd-refit.service imagespamd-refit.timer"
COMPLETIONS="bash:/usr/local/share/bash-completion/completions/imagespamd
    zsh:/usr/local/share/zsh/site-functions/_imagespamd fish:/etc/fish/completions/imagespamd.fish"

fail() {
    echo "$*" >&2
    exit 2
}

has_systemd() {
    [ -z "$root" ] && [ -d /run/systemd/system ]
}

# The service cannot see home folders, so a Python from pyenv or the like would not start.
system_python() {
    for python in ${PYTHON:-/usr/bin/python3 /usr/bin/python3.1[1-9] /usr/local/bin/python3}; do
        real=$("$python" -c 'import os, sys; assert sys.version_info >= (3, 11)
print(os.path.realpath(sys.executable))' 2>/dev/null) || continue
        case $real in /root/* | /home/*) continue ;; esac
        echo "$real"
        return
    done
    fail "Python 3.11 or later is needed, outside /home and /root: install it, or name it with PYTHON=/path"
}

build() {
    python=$(system_python)
    PYTHON=$python scripts/python-packages.sh "$1" .
    cp -R docs etc systemd "$1"
    for each in $COMPLETIONS; do
        _IMAGESPAMD_COMPLETE=source_${each%%:*} "$1/bin/imagespamd" >"$1/completion.${each%%:*}"
    done
    # zsh finds the file by its first line, and runs it as the first completion.
    sed -i -e '1{/^$/d}' -e '$a _imagespamd_completion' "$1/completion.zsh"
    chmod -R a+rX,go-w "$1"
}

accepts_config() {
    [ ! -e "$config" ] || "$home/$1/bin/imagespamd" check --config-only --config "$config"
}

point() {
    ln -sfn "$2" "$home/$1.new"
    mv -T "$home/$1.new" "$home/$1"
}

# Makes a release the current one, and restarts the daemon if it was running. Fails if that does.
activate() {
    point current "$1" || return
    for unit in $UNITS; do
        install -D -m 644 "$home/$1/systemd/$unit" "$units/$unit" || return
    done
    for each in $COMPLETIONS; do
        install -D -m 644 "$home/$1/completion.${each%%:*}" "$root${each#*:}" || return
    done
    if has_systemd; then systemctl daemon-reload; fi
    [ -z "$running" ] || systemctl restart imagespamd.service
}

switch_to() {
    if ! activate "$1"; then
        [ -n "$before" ] || fail "The installation failed."
        activate "$before" || fail "Neither release starts: see journalctl -u imagespamd"
        fail "That release did not start, so the one before is back: see journalctl -u imagespamd"
    fi
    [ -z "$before" ] || point previous "$before"
    echo "$home/current is now $1.${running:+ The daemon was restarted.}"
}

remove_unused_releases() {
    for each in "$home"/releases/*; do
        case releases/${each##*/} in
            "$(readlink "$home/current")" | "$(readlink "$home/previous")") ;;
            *) rm -rf "$each" ;;
        esac
    done
}

install_release() {
    mkdir -p "$home/releases" "$prefix/bin" "$root/etc"
    release=releases/$(date -u +%Y%m%dT%H%M%S)-$$
    trap remove_unused_releases EXIT
    trap 'exit 2' HUP INT TERM
    build "$home/$release"
    accepts_config "$release" || fail "Nothing was changed. Mend $config and run this again."
    if [ -n "$root" ]; then
        sed -i "1,2s|$root/opt/|/opt/|" "$home/$release/bin/imagespamd"
    elif ! getent passwd imagespamd >/dev/null; then
        /usr/sbin/useradd --system --user-group --home-dir /var/lib/imagespamd --shell /usr/sbin/nologin imagespamd
    fi
    [ -e "$config" ] || install -m 640 etc/imagespamd.yaml "$config" # it may come to hold passwords
    if [ -z "$root" ]; then
        [ "$(stat -c %G "$config")" != root ] || chgrp imagespamd "$config"
        install -d -m 700 -o imagespamd -g imagespamd /var/lib/imagespamd
    fi
    ln -sfn /opt/imagespamd/current/bin/imagespamd "$prefix/bin/imagespamd"
    switch_to "$release"
    [ -n "$running" ] || echo "To start it, now and at boot: systemctl enable --now imagespamd imagespamd-refit.timer"
}

roll_back() {
    release=$(readlink "$home/previous") || fail "There is no earlier release in $home."
    accepts_config "$release" || fail "Nothing was changed. That release needs $config as it was then."
    switch_to "$release"
}

uninstall() {
    if has_systemd && [ -e "$units/imagespamd.service" ]; then
        systemctl disable --quiet --now imagespamd.service imagespamd-refit.timer imagespamd-refit.service
    fi
    for unit in $UNITS; do rm -f "$units/$unit"; done
    for each in $COMPLETIONS; do rm -f "$root${each#*:}"; done
    rm -rf "$prefix/bin/imagespamd" "$home"
    if has_systemd; then systemctl daemon-reload; fi
    echo "Removed. Still there: $config, the store in /var/lib/imagespamd, and the user imagespamd."
}

[ -n "$root" ] || [ "$(id -u)" = 0 ] || fail "This needs root: sudo make $1"
before=$(readlink "$home/current" || true)
running=
if has_systemd; then
    case $(systemctl is-active imagespamd.service) in active | activating | reloading) running=yes ;; esac
fi
case $1 in
    install) install_release ;;
    rollback) roll_back ;;
    uninstall) uninstall ;;
    *) fail "Usage: $0 install|rollback|uninstall" ;;
esac
