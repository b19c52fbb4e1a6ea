"""Coverage-guided fuzzing of the parsers written here.

    python -m tests.extraction.fuzz unpack -max_total_time=120
    python -m tests.extraction.fuzz decode -max_total_time=60

Needs atheris. Further arguments go to libFuzzer; a failing input is saved in the current folder.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["imagespamd"]):
    from tests.extraction.invariants import check_decoding, check_unpacking, seeds


def main():
    check = {"unpack": check_unpacking, "decode": check_decoding}[sys.argv[1]]
    with tempfile.TemporaryDirectory() as folder:
        for number, seed in enumerate(seeds()):
            Path(folder, str(number)).write_bytes(seed)
        atheris.Setup([sys.argv[0], "-max_len=20000", "-timeout=20", *sys.argv[2:], folder], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
