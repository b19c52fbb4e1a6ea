import pytest
from PIL import Image

from tests.drawing import text_picture


@pytest.fixture
def corpus(tmp_path):
    rows = ["file,label,split", "notes.txt,ham,test"]
    (tmp_path / "notes.txt").write_text("no picture")
    for split, spam_count in {"train": 5, "val": 1, "test": 1}.items():
        for number in range(spam_count):
            text_picture(f"Viagra for {split} {number}").save(tmp_path / f"{split}{number}.png")
            rows.append(f"{split}{number}.png,spam,{split}")
        Image.radial_gradient("L").resize((50 + len(rows), 40)).save(tmp_path / f"{split}.jpg")
        rows.append(f"{split}.jpg,ham,{split}")
    (tmp_path / "manifest.csv").write_text("\n".join(rows))
    return tmp_path


def test_one_command_prints_every_variant_beside_the_paper(imagespamd, corpus):
    done = imagespamd("paper", ".", "--epochs", "1", "--jobs", "2")
    assert done.returncode == 0, done.stderr
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in done.stdout.splitlines()]
    assert ["train", "5", "5", "2", "1"] in rows
    assert "do not decode: 1." in done.stdout
    outcomes = {tuple(row[:2]): row[2:] for row in rows if row[:1] in (["N_IMG"], ["O_IMG"])}
    assert len(outcomes) == 12
    assert outcomes["N_IMG", "baseline"][:2] == ["1/1", "0/1"]
    assert "91%" in outcomes["O_IMG", "proposed"]


def test_missing_tesseract_stops_with_one_line(imagespamd, corpus, monkeypatch):
    monkeypatch.setenv("PATH", "")
    done = imagespamd("paper", ".")
    assert done.returncode == 2
    assert done.stderr == "imagespamd: tesseract is not on the PATH; install the package tesseract-ocr\n"
