"""scripts/install.sh into a DESTDIR. Each release borrows this environment, as pip would take minutes."""

import os
import shutil
import stat
import subprocess

import pytest

from tests.mta.daemon import COMMAND
from tests.mta.sandbox import PROJECT

BORROW = f'#!/bin/sh\n[ ! -e offline ] && mkdir -p "$1/bin" && cp "{COMMAND}" "$1/bin"\n'


@pytest.fixture
def checkout(tmp_path):
    for name in ("docs", "etc", "scripts", "systemd"):
        shutil.copytree(PROJECT / name, tmp_path / "checkout" / name)
    (tmp_path / "checkout/scripts/python-packages.sh").write_text(BORROW)
    return tmp_path / "checkout"


def test_install_upgrade_roll_back_and_uninstall(checkout, tmp_path):
    root = tmp_path / "a root"
    home, config = root / "opt/imagespamd", root / "etc/imagespamd.yaml"
    unit = root / "usr/local/lib/systemd/system/imagespamd.service"

    def run(action):
        environment = os.environ | {"DESTDIR": str(root)}
        command = ["scripts/install.sh", action]
        return subprocess.run(
            command, cwd=checkout, env=environment, umask=0o77, capture_output=True, text=True
        )

    def releases():
        return set((home / "releases").iterdir())

    assert run("install").returncode == 0
    [first] = releases()
    assert [stat.S_IMODE(each.stat().st_mode) for each in (config, unit, first)] == [0o640, 0o644, 0o755]
    assert "no earlier release" in run("rollback").stderr

    # The shell's own completion, from the installed file.
    script = root / "usr/local/share/bash-completion/completions/imagespamd"
    complete = 'COMP_WORDS=(imagespamd serve --lo) COMP_CWORD=2; _imagespamd_completion "$1"; echo $COMPREPLY'
    assert (
        subprocess.check_output(["bash", "-c", f'. "$0"; {complete}', script, COMMAND]) == b"--log-format\n"
    )

    # An upgrade that cannot be built, or that refuses the settings, leaves no trace.
    (checkout / "offline").touch()
    assert run("install").returncode
    (checkout / "offline").unlink()
    config.write_text("dry_rum: true\n")
    assert "did you mean dry_run?" in run("install").stderr
    assert releases() == {first} == {(home / "current").resolve()}

    config.write_text("dry_run: true\n")
    (checkout / "systemd/imagespamd.service").write_text("newer")
    assert run("install").returncode == 0
    assert (unit.read_text(), (home / "previous").resolve(), len(releases())) == ("newer", first, 2)
    assert run("rollback").returncode == 0
    assert ((home / "current").resolve(), unit.read_text()[:6]) == (first, "[Unit]")

    assert run("uninstall").returncode == 0
    assert [each for each in root.rglob("*") if not each.is_dir()] == [config]
    assert config.read_text() == "dry_run: true\n"
