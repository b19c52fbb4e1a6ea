import json
import random

import pytest

from tests.drawing import text_picture

WORDS = {
    "spam": ["zorblax", "glimmer", "tonic", "bargain", "miracle", "potion", "voucher", "zorblax"],
    "ham": ["minutes", "agenda", "harbour", "committee", "drawing", "timetable", "bridge", "survey"],
}


def draw(path, label, seed):
    rng = random.Random(seed)
    path.parent.mkdir(parents=True, exist_ok=True)
    text_picture("\n".join(" ".join(rng.choices(WORDS[label], k=4)) for _ in range(4)), size=16).save(path)


def fill(folder, count):
    for label in WORDS:
        for number in range(count):
            draw(folder / label / f"{number}.png", label, number)


def test_a_model_from_plain_folders_learns_the_sites_spam_and_a_second_run_repeats_it(imagespamd, tmp_path):
    fill(tmp_path / "corpus", 20)
    (tmp_path / "corpus/spam/broken.png").write_bytes(b"\x89PNG\r\n\x1a\nno more")
    command = "train", "corpus", "--lures", "200", "--jobs", "1", "--output"
    first = imagespamd(*command, "site.pt")
    assert first.returncode == 0, first.stderr

    cached = {path: path.stat().st_mtime_ns for path in (tmp_path / ".cache").rglob("*-0")}
    assert imagespamd(*command, "again.pt").returncode == 0
    assert cached and all(path.stat().st_mtime_ns == time for path, time in cached.items())
    assert (tmp_path / "site.scores.csv").read_text() == (tmp_path / "again.scores.csv").read_text()

    for label in WORDS:
        draw(tmp_path / f"{label}.png", label, 99)
    (tmp_path / "site.yaml").write_text("model: {path: site.pt}")
    verdicts = imagespamd(
        "scan", "--json", "--config", "site.yaml", "spam.png", "ham.png"
    ).stdout.splitlines()
    assert [json.loads(line)["spam"] for line in verdicts] == [True, False]


@pytest.mark.parametrize(
    ("options", "complaint"), [((), "at least 5"), (("--output", "no/such.pt"), "--output")]
)
def test_what_cannot_work_is_refused_in_one_line(imagespamd, tmp_path, options, complaint):
    fill(tmp_path / "corpus", 2)
    done = imagespamd("train", "corpus", "--lures", "100", "--jobs", "1", *options)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert complaint in done.stderr
