import csv
import re

import pytest
from PIL import Image

from tests.drawing import ham_picture, spam_picture

# file, label, kind, source, group, split, lang; then the clean score and the altered one
CORPUS = [
    ("r.png,ham,receipt,shop,r,val,de", 1, 6),
    ("d.png,ham,document,office,d,test,", 11, 2),
    ("a1.png,spam,classic,trap,a,val,", 12, 7),
    ("a2.png,spam,classic,trap,a,val,", 3, 0),
    ("b.png,spam,classic,trap,b,test,", 15, 1),
    ("p.png,spam,phish,trap,p,val,de", 6, 6),
    ("c.png,spam,crypto,chat-scams,c,val,", 0, 0),
]


@pytest.fixture
def corpus(tmp_path):
    manifest, scores = ["file,label,kind,source,group,split,lang"], ["file,variant,score,score_halved"]
    for seed, (row, clean, altered) in enumerate(CORPUS):
        name, label, *_ = row.split(",")
        (ham_picture if label == "ham" else spam_picture)(seed).save(tmp_path / name)
        manifest.append(row)
        for variant, score in (("clean", clean), ("degraded" if label == "ham" else "obfuscated", altered)):
            scores.append(f"{name},{variant},{score},{score / 2}")
    (tmp_path / "manifest.csv").write_text("\n".join(manifest))
    (tmp_path / "given.csv").write_text("\n".join(scores))
    return tmp_path


def counts(report, *first_cells):
    start = r"^\| " + r" *\| ".join(map(re.escape, first_cells)) + r" *\|.*"
    return re.findall(r"\(([\d.]+/\d+);", re.search(start, report, re.MULTILINE)[0])


def test_given_scores_become_a_report_a_curve_and_a_page(imagespamd, corpus):
    done = imagespamd("eval", ".", "--scores", "given.csv")
    assert done.returncode == 0, done.stderr
    report = (corpus / "evaluation/report.md").read_text()
    assert report in done.stdout
    assert counts(report, "Legitimate flagged") == ["1/2", "1/2", "1/1", "1/1"]
    assert counts(report, "Receipts flagged, degraded") == ["1/1", "0/1"]
    assert counts(report, "Classic spam caught") == ["1.5/2", "1.5/2", "1/1", "1/1"]
    assert counts(report, "Classic spam caught, obfuscated") == ["0.5/2", "0/2", "0/1", "0/1"]
    assert counts(report, "Modern lures caught") == ["1/1", "0/1"]
    assert counts(report, "Chat scams caught") == ["0/1", "0/1"]
    assert counts(report, "0.2%", "11.00") == ["0/2", "1.5/4", "1.5/2", "0/2", "0/1"]
    assert counts(report, "spam", "de", "clean") == ["1/1", "0/1"]
    assert counts(report, "halved", "5 points") == ["1/2", "0/2", "1.5/4", "1.5/2", "0/2", "0/1"]
    assert Image.open(corpus / "evaluation/curve.png").format == "PNG"
    assert (corpus / "evaluation/mistakes.html").read_text().count("<img") == 3


def test_corrections_apply_to_given_scores_and_ham_alone_is_measured(imagespamd, corpus):
    (corpus / "given.csv").write_text("file,score\nr.png,7\nd.png,20\np.png,1\n")
    (corpus / "mends.csv").write_text("file,label\nd.png,skip\np.png,ham\n")
    done = imagespamd("eval", "manifest.csv", "--scores", "given.csv", "--corrections", "mends.csv")
    assert counts(done.stdout, "Legitimate flagged") == ["1/2", "0/2"]
    assert "leaves out 4 of 6 files. mends.csv relabels or drops 2." in done.stdout
    assert not (corpus / "evaluation/curve.png").exists()


def test_a_split_is_scanned_by_the_real_workers(imagespamd, corpus):
    (corpus / "p.png").write_bytes((corpus / "p.png").read_bytes()[:30])
    (corpus / "patient.yaml").write_text("scan: {timeout: 120}\nworkers: {count: 1}\n")
    done = imagespamd("eval", ".", "--split", "val", "--degrade", "--obfuscate", "--config", "patient.yaml")
    assert done.returncode == 0, done.stderr
    assert counts(done.stdout, "Legitimate flagged") == ["0/1", "0/1"]
    assert counts(done.stdout, "Classic spam caught") == ["1/1", "1/1"]
    assert counts(done.stdout, "Modern lures caught") == ["0/1", "0/1"]
    assert "Of 10 scans, 2 partial and 0 unscanned" in done.stdout
    with (corpus / "evaluation/scores.csv").open() as file:
        scanned = {(row["file"], row["variant"]) for row in csv.DictReader(file)}
    assert {("r.png", "degraded"), ("a1.png", "obfuscated")} < scanned

    again = imagespamd("eval", ".", "--scores", "evaluation/scores.csv", "--out", "again")
    assert again.stdout.partition("##")[2] == done.stdout.partition("##")[2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["gone"], "gone: No such file"),
        ([".", "--split", "train"], "no files in the train split"),
        ([".", "--scores", "given.csv", "--degrade"], "--scores scans nothing"),
        ([".", "--scores", "manifest.csv"], "no header line with the columns file, score"),
        ([".", "--model", "gone.pt"], "gone.pt"),
    ],
)
def test_a_mistake_stops_with_one_line(imagespamd, corpus, arguments, cause):
    done = imagespamd("eval", *arguments)
    assert done.returncode == 2
    (line,) = done.stderr.strip().splitlines()
    assert cause in line
