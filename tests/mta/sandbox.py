"""Runs Debian's mail programs as if installed, on a machine of their own.

install.sh unpacks them. Here they are laid over /usr and /etc in a private mount namespace, with their own
/var, users and host name, and with no DNS. Every process in it ends when its first one does. Needs root.
"""

import functools
import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.mta.waiting import PATIENCE, is_listening, wait_for

PROJECT = Path(__file__).resolve().parents[2]
PEERS = PROJECT / ".cache/peers/root"
USERS = {"postfix": 61001, "postdrop": 61002, "Debian-exim": 61003, "smmsp": 61004, "dovecot": 61005}
_UNSHARE = ["setpriv", "--pdeathsig", "KILL", "unshare", "--mount", "--uts", "--pid", "--kill-child"]
_ENTER = """set -e
mount -t overlay overlay -o "lowerdir=$1/usr:/usr" /usr
mount -t overlay overlay -o "lowerdir=$2/etc:$1/etc:/etc" /etc
mount --bind "$2/run" /run
mount --bind "$2/var" /var
hostname mx.example.test
shift 2
cd /
"$@"
"""


def snippet(name, replacements=None):
    """A shipped file from etc/, with nothing changed but its addresses."""
    text = (PROJECT / "etc" / name).read_text()
    if not replacements:
        return text
    assert all(str(old) in text for old in replacements), f"{name} lacks one of {list(replacements)}"
    new = {str(old): str(value) for old, value in replacements.items()}
    return re.sub("|".join(map(re.escape, new)), lambda found: new[found[0]], text)


@functools.cache
def _obstacle():
    if not (PEERS.parent / "unpacked").exists():
        return "the mail programs are missing: run tests/mta/install.sh"
    if subprocess.run([*_UNSHARE, "true"], capture_output=True).returncode:
        return "real mail programs need root, for a mount namespace"
    return None


class Sandbox:
    """A context manager. A subclass that is a server sets `port` and `command`."""

    port = command = None

    def __init__(self, folder):
        if obstacle := _obstacle():
            pytest.fail(obstacle)
        self.root = Path(folder, type(self).__name__.lower())
        for name in ("run", "var/log", "var/tmp"):
            self.make_folder(name)
        users = {"root": 0, "nobody": 65534} | USERS
        self.write("etc/passwd", "".join(f"{u}:x:{n}:{n}::/var/tmp:/bin/false\n" for u, n in users.items()))
        self.write("etc/group", "".join(f"{user}:x:{number}:\n" for user, number in users.items()))
        self.write("etc/nsswitch.conf", "passwd: files\ngroup: files\nhosts: files\nservices: files\n")
        self.write("etc/hosts", "127.0.0.1 mx.example.test localhost\n")
        self.write("etc/host.conf", "multi on\n")
        self.write("var/log/output", "")

    def make_folder(self, name, owner=None, mode=0o755):
        path = self.root / name
        if not path.parent.exists():
            self.make_folder(path.parent)
        path.mkdir(exist_ok=True)
        path.chmod(mode)
        if owner:
            os.chown(path, USERS[owner], USERS[owner])

    def write(self, name, text, append=False):
        path = self.root / name
        if not path.parent.exists():
            self.make_folder(path.parent)
        path.write_text((path.read_text() if append else "") + text)
        path.chmod(0o644)
        os.utime(path, (0, 0))  # Postfix waits for a file that has just changed

    def run(self, *command, input=b"", check=True):
        result = subprocess.run(
            self._inside(command), input=input, capture_output=True, timeout=PATIENCE, env=self._environment()
        )
        assert not (check and result.returncode), result.stderr.decode() + result.stdout.decode()
        return result

    @property
    def log(self):
        logs = sorted(path for path in (self.root / "var/log").rglob("*") if path.is_file())
        return "".join(path.read_text(errors="replace") for path in logs)

    def __enter__(self):
        with (self.root / "var/log/output").open("ab") as output:
            self._process = subprocess.Popen(
                self._inside(self.command),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                env=self._environment(),
            )
        wait_for(
            lambda: self._process.poll() is not None or is_listening(self.port), "a server", lambda: self.log
        )
        assert self._process.poll() is None, self.log
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()

    def _inside(self, command):
        return [*_UNSHARE, "sh", "-c", _ENTER, "sh", *map(str, [PEERS, self.root, *command])]

    @staticmethod
    def _environment():
        return {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/var/tmp", "USER": "root", "LC_ALL": "C"}
