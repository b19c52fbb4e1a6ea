import json

import pytest
from PIL import Image

from imagespamd.cli.scan_table import rows
from imagespamd.config import Settings
from imagespamd.extraction.limits import MAX_MESSAGE_BYTES
from imagespamd.policy.report import as_json
from imagespamd.scanning.verdict import PictureEvidence, Verdict
from tests.drawing import encode, ham_picture, message, spam_picture

SEPARATOR = b"From sender@example.test Sat Mar 14 10:15:00 2026\n"


@pytest.fixture
def scan(imagespamd, tmp_path):
    (tmp_path / "patient.yaml").write_text("scan: {timeout: 120}\nworkers: {count: 1}\n")
    return lambda *arguments, **options: imagespamd("scan", "--config", "patient.yaml", *arguments, **options)


def test_every_kind_of_input_is_judged_and_explained(scan, tmp_path):
    spam, ham = encode(spam_picture()), encode(ham_picture())
    (tmp_path / "in").mkdir()
    (tmp_path / "in/box").write_bytes(SEPARATOR + message(ham, spam) + b"\n" + SEPARATOR + message())
    (tmp_path / "in/corrupt.eml").write_bytes(message(spam[:40]))
    (tmp_path / "in/ham.jpg").write_bytes(encode(ham_picture(), "JPEG"))
    (tmp_path / "in/spam.pdf").write_bytes(encode(spam_picture(), "PDF"))

    done = scan("--json", "--explain", "in/marked", "in", "-", stdin=message(spam))

    reports = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(each["path"], each["action"], each["status"], len(each["pictures"])) for each in reports] == [
        ("in/box:1", "tag", "scanned", 2),
        ("in/box:2", "accept", "scanned", 0),
        ("in/corrupt.eml", "accept", "partial", 0),
        ("in/ham.jpg", "accept", "scanned", 1),
        ("in/spam.pdf", "tag", "scanned", 1),
        ("-", "tag", "scanned", 1),
    ]
    assert (done.returncode, done.stderr) == (1, "")
    marked = {tmp_path / picture["marked"] for each in reports for picture in each["pictures"]}
    assert marked == set((tmp_path / "in/marked").iterdir())
    assert [Image.open(path).format for path in marked] == ["PNG"] * 5


def test_clean_mail_exits_0(scan):
    done = scan("-", stdin=message(encode(ham_picture())))
    heading, row, *_ = done.stdout.splitlines()
    assert (done.returncode, heading.split()[0], row.split()[0]) == (0, "RESULT", "clean")


def test_bad_inputs_exit_2_and_spare_the_rest(scan, tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.write(b"Subject: large\n")
        file.truncate(MAX_MESSAGE_BYTES + 1)
    (tmp_path / "spam\x1b[2J").write_bytes(encode(spam_picture()))
    done = scan("absent", "huge", "spam\x1b[2J")
    assert done.returncode == 2
    assert done.stderr.splitlines() == [
        "imagespamd: absent: No such file or directory",
        f"imagespamd: huge: is larger than the limit of {MAX_MESSAGE_BYTES // 2**20} MB",
    ]
    assert r"tag         spam\x1b[2J" in done.stdout
    assert done.stdout.endswith("2 inputs: 1 unscanned, 1 spam\n")


def test_a_setup_fault_is_one_line(imagespamd):
    done = imagespamd("scan", "--config", "absent.yaml", "-")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert done.stderr.startswith("imagespamd: absent.yaml: No such file")


def test_text_from_mail_stays_text_in_the_table():
    hostile = "[red]a\x1b]0;title\x07\nclean\u202e\udcff"
    picture = PictureEvidence(hostile, 1, 1, 0.0, {}, qr_payloads=(hostile,), reasons=(hostile,))
    report = {"path": hostile} | as_json(Verdict("scanned", pictures=(picture,)), Settings())
    lines = list(rows(report))
    assert len(lines) == 4
    assert all(r"[red]a\x1b]0;title\x07\nclean\u202e\udcff" in line for line in lines)
