import gzip
import random

import pytest
from typer.testing import CliRunner

from imagespamd.cli.main import app
from imagespamd.model.bundle import Bundle
from imagespamd.reading.engines import Resident
from imagespamd.scanning.cascade import examine
from tests.drawing import text_picture
from tests.looking import as_picture

WORDS = {
    "spam": ["zorblax", "glimmer", "tonic", "bargain", "miracle", "potion", "voucher", "zorblax"],
    "ham": ["minutes", "agenda", "harbour", "committee", "drawing", "timetable", "bridge", "survey"],
}


def draw(label, seed):
    rng = random.Random(seed)
    return text_picture("\n".join(" ".join(rng.choices(WORDS[label], k=4)) for _ in range(4)), size=16)


def fill(folder, count):
    for label in WORDS:
        (folder / label).mkdir(parents=True)
        for number in range(count):
            draw(label, number).save(folder / label / f"{number}.png")


@pytest.fixture
def in_process(tmp_path, monkeypatch):
    """Runs the command without importing torch again."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(app, arguments)


def test_a_model_from_plain_folders_learns_the_sites_spam_and_another_process_repeats_it(
    in_process, imagespamd, tmp_path
):
    fill(tmp_path / "corpus", 20)
    (tmp_path / "corpus/spam/broken.png").write_bytes(b"\x89PNG\r\n\x1a\nno more")
    command = "train", "corpus", "--lures", "100", "--jobs", "1", "--output"
    first = in_process(*command, "site.pt")
    assert first.exit_code == 0, first.stderr

    def cached():
        return {path: path.stat().st_mtime_ns for path in (tmp_path / ".cache").rglob("*-0")}

    before = cached()
    assert imagespamd(*command, "again.pt").returncode == 0
    assert before and cached() == before
    assert (tmp_path / "site.scores.csv").read_text() == (tmp_path / "again.scores.csv").read_text()

    bundle = Bundle.load(tmp_path / "site.pt")
    spam, ham = (
        examine(as_picture(draw(label, 99)), Resident(), lambda request: bundle.answer([request])[0])
        for label in WORDS
    )
    assert spam.score >= 5 > ham.score


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("train corpus", "at least 5"),
        ("train corpus --output no/such.pt", "--output"),
        ("pretrain texts corpus --output no/such.pt", "--output"),
        ("pretrain texts nowhere", "no photos in nowhere"),
        ("pretrain texts texts", "mail.jsonl.gz cannot be read as a photo"),
    ],
)
def test_what_cannot_work_is_refused_in_one_line(in_process, tmp_path, command, complaint):
    fill(tmp_path / "corpus", 2)
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts/mail.jsonl.gz").write_bytes(gzip.compress(b'{"label": "ham", "text": "Hello"}'))
    done = in_process(*command.split())
    assert (done.exit_code, len(done.stderr.splitlines())) == (2, 1)
    assert complaint in done.stderr
