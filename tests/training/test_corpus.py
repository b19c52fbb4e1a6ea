import gzip
from collections import Counter

import pytest

from imagespamd.errors import SetupError
from imagespamd.training.corpus import LabelledText, Sample, load_corpus, load_texts

MANIFEST = """file,label,kind,source,group,split,lang
in/a.png,spam,classic,trap,g1,train,en
in/b.png,ham,receipt,Café,g2,test,
"""


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


@pytest.fixture
def load(tmp_path):
    for name, content in {"a": "one", "b": "two", "copy-of-a": "one"}.items():
        write(tmp_path / f"in/{name}.png", content)

    def load(manifest):
        write(tmp_path / "manifest.csv", manifest)
        return load_corpus(tmp_path)

    return load


@pytest.mark.parametrize(
    "manifest",
    [
        MANIFEST,
        "\ufeff" + MANIFEST.replace("\n", "\r\n"),
        MANIFEST.replace("\n", "\r"),
        "sep=;\n" + MANIFEST.replace(",", ";"),
        MANIFEST.replace(",", "\t"),
        MANIFEST.replace(",", " , "),
        "My pictures, 2026\n\n" + MANIFEST + ",,,,,,\n\n",
        MANIFEST.replace("file,label", '"File","LABEL"').replace("spam", "Spam").replace("/", "\\"),
        MANIFEST + MANIFEST.splitlines()[1],
    ],
)
def test_a_manifest_reads_the_same_however_it_was_saved(load, tmp_path, manifest):
    assert load(manifest) == [
        Sample(tmp_path / "in/a.png", "spam", "classic", "trap", "g1", "train", "en"),
        Sample(tmp_path / "in/b.png", "ham", "receipt", "Café", "g2", "test", ""),
    ]
    assert load_corpus(tmp_path / "manifest.csv") == load_corpus(tmp_path)


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        (MANIFEST.replace("ham", "junk"), "line 3: label is 'junk'"),
        ("Title\n" + MANIFEST.replace("test", "dev"), "line 4: split is 'dev'"),
        (MANIFEST.replace("b.png", "c.png"), "line 3: there is no file 'in/c.png'"),
        (MANIFEST.replace("b.png", "b" * 300), "line 3: there is no file"),
        (MANIFEST.replace("b.png", "a.png"), "line 3: 'in/a.png' is listed above"),
        (MANIFEST.replace("g2", "g1"), "line 3: .* keep a group in one split"),
        (MANIFEST.replace(",en", ',"en'), "line 2: .* stray quote"),
        (MANIFEST.replace("trap", "a,b"), "line 2: more cells than columns"),
        (MANIFEST.replace("lang", "label"), "line 1: two columns are named 'label'"),
        (MANIFEST.replace("label", "class"), "no header line with the columns file, label"),
        (MANIFEST.encode("utf-16"), "not UTF-8"),
        ("file,label\n", "no samples"),
    ],
)
def test_a_faulty_manifest_is_refused_with_line_and_cause(load, manifest, message):
    with pytest.raises(SetupError, match=message):
        load(manifest)


def test_only_file_and_label_are_needed(load):
    a, b, copy = load("label,file\nspam,in/a.png\nham,in/b.png\nspam,in/copy-of-a.png\n")
    assert (a.group, a.split) == (copy.group, copy.split)
    assert a.group != b.group
    assert (a.kind, a.source, a.lang) == ("unknown", "unknown", "")


@pytest.mark.parametrize("split", ["train", "val", "test"])
def test_a_row_with_no_split_follows_its_group(load, split):
    samples = load(f"file,label,group,split\nin/a.png,spam,g,\nin/b.png,spam,g,{split}\n")
    assert [sample.split for sample in samples] == [split, split]


@pytest.mark.parametrize(
    ("correction", "expected"),
    [
        ("in/b.png,skip,,unreadable", []),
        ("in/b.png,Spam,callback,", [("spam", "callback", "test")]),
        ("in/b.png,spam,,", [("spam", "unknown", "test")]),
        ("in/b.png,ham,,", [("ham", "receipt", "test")]),
    ],
)
def test_corrections_relabel_or_drop(load, tmp_path, correction, expected):
    untouched, _ = load(MANIFEST)
    write(tmp_path / "elsewhere/corrections.csv", f"file,label,kind,why\n{correction}\n")
    first, *rest = load_corpus(tmp_path / "manifest.csv", tmp_path / "elsewhere/corrections.csv")
    assert first == untouched
    assert [(each.label, each.kind, each.split) for each in rest] == expected


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("in/c.png,ham", "line 2: 'in/c.png' is not in the corpus"),
        ("in/a.png,drop", "line 2: .* spam, ham, skip"),
        ("in/a.png,skip\nin/a.png,ham", "line 3: .* corrected otherwise"),
    ],
)
def test_faulty_corrections_are_refused(load, tmp_path, rows, message):
    load(MANIFEST)
    write(tmp_path / "corrections.csv", f"file,label\n{rows}")
    with pytest.raises(SetupError, match=message):
        load_corpus(tmp_path, tmp_path / "corrections.csv")


def test_folders_split_by_content_and_skip_litter(tmp_path):
    for number in range(400):
        write(tmp_path / f"spam/{number}.png", str(number))
    for name in ("Ham/receipt/a.pdf", "Ham/.DS_Store", "Ham/Thumbs.db", "Ham/__MACOSX/a.pdf"):
        write(tmp_path / name, "paid")
    before = load_corpus(tmp_path)
    assert [(each.path.name, each.kind) for each in before if each.label == "ham"] == [("a.pdf", "receipt")]
    splits = Counter(sample.split for sample in before)
    assert [splits[name] for name in ("train", "val", "test")] == pytest.approx([280, 60, 60], abs=25)

    (tmp_path / "spam/7.png").rename(tmp_path / "spam/renamed.png")
    write(tmp_path / "spam/00-new.png", "new")
    assert {(each.group, each.split) for each in before} < {
        (each.group, each.split) for each in load_corpus(tmp_path)
    }


@pytest.mark.parametrize(("name", "message"), [(".", "neither manifest.csv nor"), ("gone", "No such file")])
def test_a_path_that_is_no_corpus_is_refused(tmp_path, name, message):
    with pytest.raises(SetupError, match=message):
        load_corpus(tmp_path / name)


def test_texts_carry_the_name_of_their_file(tmp_path):
    lines = '{"id": 1, "label": "spam", "text": "Gewinn\u2028€"}\r\n\n{"label": "Ham", "text": ""}'
    write(tmp_path / "sms.jsonl.gz", gzip.compress(lines.encode()))
    assert load_texts(tmp_path) == [
        LabelledText("spam", "Gewinn\u2028€", "sms"),
        LabelledText("ham", "", "sms"),
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl.gz", gzip.compress(b"\n{oops"), "line 2: this is not JSON"),
        ("a.jsonl.gz", gzip.compress(b'{"label": "spam"}'), "line 1: expected an object"),
        ("a.jsonl.gz", gzip.compress(b'{"label": "x", "text": ""}'), "line 1: label is 'x'"),
        ("a.jsonl.gz", gzip.compress(b"\n" * 99)[:-9], "cannot be read as gzipped"),
        ("a.jsonl", b"{}", "holds no"),
    ],
    ids=["not-json", "no-text", "bad-label", "truncated", "no-files"],
)
def test_faulty_texts_are_refused(tmp_path, name, content, message):
    write(tmp_path / name, content)
    with pytest.raises(SetupError, match=message):
        load_texts(tmp_path)
