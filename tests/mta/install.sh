#!/bin/sh
# Unpacks the real mail programs that the tests talk to, from Debian's packages, into .cache/peers.
# Nothing is installed: Debian's MTAs conflict with each other and with yours, and would start as services.
# The tests lay this folder over /usr in a mount namespace of their own (see sandbox.py).
set -eu

peers="$(cd "$(dirname "$0")/../.." && pwd)/.cache/peers"
programs="postfix sendmail-bin sendmail-cf exim4-daemon-heavy rspamd spamassassin spamc dovecot-core dovecot-sieve dovecot-imapd m4 postgresql haproxy prometheus systemd"

[ "$(cat "$peers/unpacked" 2>/dev/null)" != "$programs" ] || exit 0
if ! command -v apt-get >/dev/null; then
    echo "No apt-get here, so the tests against real mail programs will fail. They need Debian." >&2
    exit 0
fi

echo "Unpacking into $peers (not installing): $programs"
rm -rf "$peers"
mkdir -p "$peers/debs" "$peers/root" "$peers/lists/partial"
cd "$peers/debs"
# Package lists of our own need no root, and are never stale.
apt() {
    apt-get -qq -o Dir::State::Lists="$peers/lists" -o Dir::Cache="$peers/lists" -o APT::Sandbox::User="$(id -un)" "$@"
}
apt update
# Each program alone, since they conflict, with whatever it needs that this machine lacks.
for program in $programs; do
    apt install --simulate --no-install-recommends "$program" >plan
    echo "$program"
    sed -n 's/^Inst \([^ ]*\).*/\1/p' plan
done >packages
# shellcheck disable=SC2046
apt download $(sort -u packages)
for deb in *.deb; do
    dpkg -x "$deb" ../root
done
cd "$peers"
# Debian merges these into /usr, which is all that the tests lay over.
for folder in bin sbin lib; do
    [ ! -d "root/$folder" ] || cp -a "root/$folder" root/usr/
done
chmod -R ug-s root
rm -rf debs lists
echo "$programs" >unpacked
