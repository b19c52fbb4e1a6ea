import gzip
from pathlib import Path

import pytest

from imagespamd.cli.inputs import read_inputs

ONE = b"Subject: one\n\nFrom here on: at 10 we meet.\nNote: bring tea\n>From the top\n\n"
TWO = b"Subject: two\n\nbody\n"


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(files, *paths):
        for name, content in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content)
        complaints = {}
        return dict(read_inputs(map(Path, paths), complaints.__setitem__)), complaints

    return read


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
@pytest.mark.parametrize(
    "separator",
    [b"From a@example.test  Sat Mar 14 10:15:00 2026\n", b"From - Sat Mar 14 10:15:00 2026\n", b"From \n"],
)
def test_an_mbox_is_split_at_its_separators_only(read, separator, newline):
    def saved(text):
        return text.replace(b"\n", newline)

    files = {"box": saved(separator + ONE + separator + TWO), "lone": saved(separator + ONE)}
    first = saved(ONE.replace(b">From", b"From"))
    assert read(files, "box", "lone") == ({"box:1": first, "box:2": saved(TWO), "lone": first}, {})


def test_a_message_in_an_old_style_is_not_taken_for_an_mbox(read):
    message = b"From : a@example.test\n" + TWO
    assert read({"mail": message}, "mail") == ({"mail": message}, {})


def test_folders_and_maildirs_give_their_mail_and_none_of_their_litter(read, tmp_path):
    mail = [
        "top/a.eml",
        "top/md/.Junk/cur/3",
        "top/md/.Junk/new/4",
        "top/md/cur/1:2,S",
        "top/md/new/2",
        "top/tmp/b",
    ]
    litter = ["top/.DS_Store", "top/.git/config", "top/md/dovecot-uidlist", "top/md/tmp/5"]
    (tmp_path / "top").mkdir()
    (tmp_path / "top/loop").symlink_to(tmp_path / "top")
    inputs, complaints = read(dict.fromkeys(mail + litter, TWO) | {"top/Trash": b""}, "top")
    assert (list(inputs), complaints) == (mail, {})


def test_what_cannot_be_scanned_is_named_and_the_rest_is_read(read, tmp_path):
    (tmp_path / "bare").mkdir()
    files = {"box.gz": gzip.compress(TWO), "a.msg": b"\xd0\xcf\x11\xe0\xa1\xb1", "empty": b"", "good": TWO}
    files["mac"] = b"From a@example.test Sat Mar 14 10:15:00 2026\r" + TWO.replace(b"\n", b"\r")
    inputs, complaints = read(files, "absent", "bare", *files)
    assert inputs == {"good": TWO}
    assert {name: text.split(";")[0] for name, text in complaints.items()} == {
        "absent": "No such file or directory",
        "bare": "holds no files to scan",
        "box.gz": "is compressed",
        "a.msg": "is in an Outlook or old Office format",
        "empty": "is empty",
        "mac": "is an mbox whose lines end in CR alone",
    }
