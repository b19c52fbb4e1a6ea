import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="session", autouse=True)
def _own_state(tmp_path_factory):
    """No test may read or write the store of this machine's own daemon."""
    os.environ["STATE_DIRECTORY"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture
def imagespamd(tmp_path):
    """Runs the real command, in the test's own folder."""

    def run(*arguments, stdin=b""):
        command = [Path(sys.executable).with_name("imagespamd"), *arguments]
        done = subprocess.run(command, input=stdin, capture_output=True, cwd=tmp_path, timeout=600)
        return subprocess.CompletedProcess(
            command, done.returncode, done.stdout.decode(), done.stderr.decode()
        )

    return run
