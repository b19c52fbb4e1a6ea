"""A throw-away SpamAssassin on loopback: Debian's rules, no network tests, no Bayes, and one OCR plugin."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import psutil

from imagespamd.errors import SetupError
from tests.mta.waiting import free_port, is_listening, wait_for

Plugin = Literal["extracttext", "fuzzyocr"]
SITE = Path("/etc/spamassassin")

# The time limits are lifted, so that a busy machine cannot cost a peer its verdict.
_COMMON = "use_bayes 0\nbayes_auto_learn 0\ndns_available no\nreport_safe 0\ntime_limit 0\n"
_PLUGINS: dict[Plugin, str] = {
    # From the plugin's manual page, with GIF and WebP added.
    "extracttext": """loadplugin Mail::SpamAssassin::Plugin::ExtractText
extracttext_external pdftotext /usr/bin/pdftotext -nopgbrk -layout -enc UTF-8 {} -
extracttext_use pdftotext .pdf application/pdf
extracttext_external tesseract {OMP_THREAD_LIMIT=1} /usr/bin/tesseract -c page_separator= {} -
extracttext_use tesseract .jpg .png .bmp .tif .tiff .gif .webp image/(?:jpeg|png|x-ms-bmp|tiff|gif|webp)
extracttext_timeout 600 600
""",
    "fuzzyocr": "focr_timeout 600\n",
}


@contextmanager
def serving(name: str, port: int, *arguments: str) -> Iterator[psutil.Process]:
    """Runs a Debian program until the block ends, having waited for it to listen on the port."""
    program = shutil.which(name, path=os.environ["PATH"] + ":/usr/sbin")
    if program is None:
        raise SetupError(f"{name} is not installed: apt-get install {name}")
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    with (
        tempfile.TemporaryFile("w+") as log,
        subprocess.Popen([program, *arguments], env=environment, stdout=log, stderr=log) as process,
    ):
        try:
            wait_for(lambda: process.poll() is not None or is_listening(port), f"{name} to start")
            if process.poll() is not None:
                log.seek(0)
                raise SetupError(f"{name} stopped with status {process.returncode}: {log.read()[-300:]}")
            yield psutil.Process(process.pid)
        finally:
            process.terminate()


@contextmanager
def spamd(plugin: Plugin, children: int) -> Iterator[tuple[psutil.Process, int]]:
    """Its main process and its port."""
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder)
        site.chmod(0o755)
        for pattern in ["*.pre", *["FuzzyOcr.*"] * (plugin == "fuzzyocr")]:
            if not (files := list(SITE.glob(pattern))):
                raise SetupError(f"there is no {SITE / pattern}: apt-get install spamassassin fuzzyocr")
            for file in files:
                shutil.copy(file, site)
        (site / "local.cf").write_text(_COMMON + _PLUGINS[plugin])
        port = free_port()
        arguments = [
            *("--local", "--nouser-config", f"--siteconfigpath={site}", f"--listen=127.0.0.1:{port}"),
            *("--round-robin", f"--max-children={children}", "--max-conn-per-child=100000"),
            *("--timeout-child=0", "--syslog=null", *["--username=nobody"] * (os.geteuid() == 0)),
        ]
        with serving("spamd", port, *arguments) as process:
            yield process, port


def ask_spamd(port: int, message: bytes) -> tuple[float, str]:
    """The score and the names of the tests, from SpamAssassin's spamd or from ours."""
    with socket.create_connection(("127.0.0.1", port)) as line:
        line.sendall(b"SYMBOLS SPAMC/1.5\r\nContent-length: %d\r\n\r\n%b" % (len(message), message))
        with line.makefile("rb") as incoming:
            reply = incoming.read().decode()
    if not (found := re.search(r"^Spam: \w+ ; (\S+) /.*?\r\n\r\n(.*)", reply, re.MULTILINE | re.DOTALL)):
        raise SetupError(f"spamd gave no score: {reply[:100]!r}")
    return float(found[1]), found[2].strip()
