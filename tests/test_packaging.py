"""Installed copies work away from the checkout. They borrow this environment's dependencies."""

import json
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from tests.drawing import encode, message, spam_picture

ROOT = Path(__file__).parents[1]
PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def wheel(folder):
    """By way of an sdist, as a release is made."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    [path] = folder.glob("*.whl")
    assert zipfile.ZipFile(path).getinfo("imagespamd/models/imagespamd.pt").file_size <= 20 * 10**6
    return path


def git_url(folder):
    """Of the working tree as git would commit it."""
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".?*", "__pycache__", "build"))
    shutil.copy(ROOT / ".gitignore", folder)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.test"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-q", "--no-gpg-sign", "-m", "All"]):
        run(*git, *command)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_scans_a_message(source, tmp_path):
    environment = tmp_path / "environment"
    venv.create(environment, symlinks=True)
    python = environment / "bin/python"
    # A path named in a .pth file brings its packages but not its own .pth files, so not the checkout.
    [site] = environment.glob("lib/*/site-packages")
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    run(*PIP, "--python", python, "install", *OFFLINE, "--ignore-installed", source(tmp_path / "source"))
    found = run(python, "-c", "import imagespamd; print(imagespamd.__file__)", cwd=environment)
    assert Path(found).is_relative_to(site)

    (tmp_path / "patient.yaml").write_text("scan: {timeout: 120}\nworkers: {count: 1}\n")
    done = subprocess.run(
        [environment / "bin/imagespamd", "scan", "--config", "patient.yaml", "--json", "-"],
        input=message(encode(spam_picture())),
        stdout=subprocess.PIPE,
        cwd=tmp_path,
    )
    assert (done.returncode, json.loads(done.stdout)["action"]) == (1, "tag")
