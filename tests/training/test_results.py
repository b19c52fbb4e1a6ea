import pytest

from imagespamd.errors import SetupError
from imagespamd.training.corpus import Sample
from imagespamd.training.results import Result, read_scores, write_scores

SCORES = "file,variant,score,score_pixels\nspam/a.png,clean,7.5,-1.25\nspam/a.png,obfuscated,3,\n"


@pytest.fixture
def sample(tmp_path):
    return Sample(tmp_path / "spam/a.png", "spam", "classic", "trap", "g", "val", "")


@pytest.fixture
def read(tmp_path, sample):
    def read(text):
        (tmp_path / "scores.csv").write_text(text.format(folder=tmp_path))
        return read_scores(tmp_path / "scores.csv", [sample], tmp_path)

    return read


@pytest.mark.parametrize(
    "text",
    [
        SCORES,
        SCORES.replace(",", ";").replace(".5", ",5").replace("-1.", "\N{MINUS SIGN}1,"),
        SCORES.replace("spam/", "{folder}/spam/"),
        SCORES.replace("score_pixels", "Score Pixels"),
        SCORES.replace("spam/", ".\\spam\\").replace("clean", "").replace("obf", "Obf"),
    ],
)
def test_scores_read_the_same_however_they_were_saved(read, sample, text):
    assert read(text) == [
        Result(sample, "clean", 7.5, other_scores={"pixels": -1.25}),
        Result(sample, "obfuscated", 3),
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("7.5", "nan", "line 2: score is 'nan'"),
        ("7.5", "", "line 2: score is ''"),
        ("-1.25", "high", "line 2: score_pixels is 'high'"),
        ("a.png,obf", "b.png,obf", "line 3: 'spam/b.png' is not in the corpus"),
        ("a.png,obf", "a\0.png,obf", "line 3: "),
        ("obfuscated", "clean", "line 3: .* has a clean score above"),
        ("obfuscated", "blurred", "line 3: variant is 'blurred'"),
    ],
)
def test_faulty_scores_are_refused_with_line_and_cause(read, old, new, message):
    with pytest.raises(SetupError, match=message):
        read(SCORES.replace(old, new))


def test_written_scores_read_back(tmp_path, sample):
    results = [Result(sample, "clean", 1 / 3, "partial", {"peer": 2.0}), Result(sample, "degraded", -4.0)]
    write_scores(tmp_path / "scores.csv", results, tmp_path)
    assert read_scores(tmp_path / "scores.csv", [sample], tmp_path) == results
