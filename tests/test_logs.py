import json
import os
import subprocess
import sys
from decimal import Decimal

import pytest

from imagespamd.logs import Fields

SCRIPT = """
import logging, sys
from imagespamd.logs import LogFormat, start_logging
start_logging(LogFormat(sys.argv[1]))
logging.getLogger("imagespamd").info("ready")
logging.getLogger("imagespamd").error("it failed", exc_info=ValueError("why"))
"""


def logged(tmp_path, style, is_journal):
    with (tmp_path / "log").open("w+") as log:
        stream = os.fstat(log.fileno())
        named = {"JOURNAL_STREAM": f"{stream.st_dev}:{stream.st_ino + (not is_journal)}"}
        subprocess.run([sys.executable, "-c", SCRIPT, style], stderr=log, env=os.environ | named, check=True)
    return (tmp_path / "log").read_text().splitlines()


def test_every_line_in_the_journal_has_its_priority(tmp_path):
    assert logged(tmp_path, "text", True) == ["<6>INFO ready", "<3>ERROR it failed", "<3>ValueError: why"]


def test_a_traceback_stays_on_its_json_line(tmp_path):
    _, failure = map(json.loads, logged(tmp_path, "json", False))
    assert (failure["level"], failure["traceback"]) == ("error", "ValueError: why")


@pytest.mark.parametrize(
    ("values", "text"),
    [
        ({"score": Decimal("0.00"), "pictures": 0, "reason": "", "client": None}, "score=0.00 pictures=0"),
        ({"id": "a\n<3>b action=tag"}, r'id="a\n<3>b action=tag"'),
        ({"id": "%s\x1b\u202e"}, r'id="%s\u001b\u202e"'),
        ({"id": "a" * 1000}, "id=" + "a" * 300),
    ],
)
def test_fields_as_text(values, text):
    assert str(Fields(values)) == text
