"""The real triage program, on scripts in place of mail.

A script is files parted by `|`, each of them pictures parted by spaces. What a picture's word makes the
worker do is in `acts.py`. A first word that starts with `unpack:` acts here.
"""

import hashlib

from imagespamd.extraction.contents import Contents, Source
from imagespamd.scanning.workers import channel, triage
from tests.scanning.scripted.acts import act


def unpack(script, always_letter):
    if script.startswith(b"unpack:"):
        word, _, script = script.partition(b" ")
        act(word.decode().removeprefix("unpack:"))
    files = [file for file in script.split(b"|") if file.strip()]
    return Contents(
        tuple(Source(f"file {n}", hashlib.sha256(file).digest(), file) for n, file in enumerate(files, 1))
    )


triage.unpack = unpack
channel.run_worker(triage.work)
