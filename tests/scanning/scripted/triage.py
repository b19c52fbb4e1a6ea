"""The real triage program, on scripts in place of mail.

A script is files parted by `|`, each of them pictures parted by spaces. What a picture's word makes the
worker do is in `acts.py`. A first word that starts with `unpack:` acts here.
A message after `letter:` is their context.
"""

import hashlib

from imagespamd.extraction.contents import Contents, Source
from imagespamd.extraction.unpack import unpack as real_unpack
from imagespamd.scanning.workers import channel, triage
from tests.scanning.scripted.acts import act


def unpack(script, always_letter):
    script, _, mail = script.partition(b"letter:")
    letter = real_unpack(mail, always_letter=True).letter if mail else None
    if script.startswith(b"unpack:"):
        word, _, script = script.partition(b" ")
        act(word.decode().removeprefix("unpack:"))
    files = [file for file in script.split(b"|") if file.strip()]
    return Contents(
        tuple(Source(f"file {n}", hashlib.sha256(file).digest(), file) for n, file in enumerate(files, 1)),
        letter=letter,
    )


triage.unpack = unpack
channel.run_worker(triage.work)
