#!/bin/sh
# Install those of the named Debian packages that are missing, saying which. Removes none.
# Without root or sudo it says what to ask for and carries on: the step that needs one will fail.
set -eu

if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If a later step fails, install your system's equivalent of: $*" >&2
    exit 0
fi

missing=
for package; do
    # A name that another package provides counts too, as after a rename.
    dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides} \n' |
        grep -Eq "^installed( .*)? $package[ ,]" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing system packages:$missing"
sudo=
if [ "$(id -u)" != 0 ]; then
    sudo=sudo
    if ! command -v sudo >/dev/null || ! { sudo -n true 2>/dev/null || sudo -v; }; then
        echo "No root here, so going on without them. To have them: apt-get install$missing" >&2
        exit 0
    fi
fi
$sudo apt-get update -qq || echo "Could not refresh every package list; trying those at hand." >&2
# shellcheck disable=SC2086
$sudo env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends --no-remove -o DPkg::Lock::Timeout=120 $missing
