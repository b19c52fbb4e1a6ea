"""Header edits, byte for byte."""

import pytest

from imagespamd.config import Settings
from imagespamd.policy.decision import decide
from imagespamd.policy.headers import HeaderEdits, fold, points, read_headers
from imagespamd.policy.rewriting import Rewriter
from imagespamd.scanning.verdict import Verdict

SPAM, CLEAN = Verdict("scanned", tests={"B": 4.0, "A": 2.5}), Verdict("scanned")
PARTIAL = Verdict("partial", gaps=("page-limit", "timeout"), fault="message")
YES = b"X-Imagespamd-Status: Yes, score=6.5 required=5.0 tests=A,B\n"
FLAGGED = YES + (
    b"X-Spam-Flag: YES\nX-Spam-Score: 6.5\nX-Spam-Level: ******\n"
    b"X-Spam-Status: Yes, score=6.5 required=5.0 tests=A,B autolearn=disabled\n"
)
NO = b"X-Imagespamd-Status: No, score=0.0 required=5.0 tests=none\n"
HIGHER = b"X-Spam-Flag: YES\nX-Spam-Status: Yes,\n score=9.1\n"
REST = b"Subject: x\n\nX-Spam-Flag: body\nX-Imagespamd-Status: body\n"


def rewritten(edits, data, size=None):
    rewriter, size = Rewriter(edits, "\n"), size or len(data) or 1
    return (
        b"".join(rewriter.feed(data[at : at + size]) for at in range(0, len(data), size)) + rewriter.finish()
    )


@pytest.mark.parametrize(
    ("verdict", "before", "after"),
    [
        (SPAM, b"", FLAGGED),
        (SPAM, b"x-spam-flag: NO\nX-Spam-Level:\nX-Spam-Report: kept\n", FLAGGED + b"X-Spam-Report: kept\n"),
        (SPAM, HIGHER, YES + HIGHER),
        (SPAM, b"X-Spam-Flag: YES\nX-Spam-Score: 7\n", YES + b"X-Spam-Flag: YES\nX-Spam-Score: 7\n"),
        (SPAM, b"X-Spam-Status: Yes, score=5.1\n", FLAGGED),
        (SPAM, b"X-Spam-Flag: YES\n", FLAGGED),
        (SPAM, b"X-Spam-Status: No, score=99 tests=BAYES_99\n", FLAGGED),
        (SPAM, b"X-Spam-Flag: NO\nX-Spam-Status: Yes, score=99\n", FLAGGED),
        (CLEAN, b"", NO + b"X-Spam-Status: No, score=0.0 required=5.0 tests=none autolearn=disabled\n"),
        (CLEAN, HIGHER, NO + HIGHER),
        (CLEAN, b"X-Spam-Flag: NO\nX-IMAGESPAMD-x : a\n\tb\n", NO + b"X-Spam-Flag: NO\n"),
        (
            PARTIAL,
            b"",
            b"X-Imagespamd-Status: Partial, score=0.0 required=5.0 tests=none\n\treason=page-limit,timeout\n",
        ),
    ],
)
@pytest.mark.parametrize("size", [None, 1])
def test_edits(verdict, before, after, size):
    edits = decide(verdict, Settings(), headers=read_headers(before + REST)).edits
    assert rewritten(edits, before + REST, size) == after + REST


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"", b"A: b\n"),
        (b"\nbody", b"A: b\n\nbody"),
        (b"Subject: no end", b"A: b\nSubject: no end"),
        (b"X-Imagespamd-Status: no end", b"A: b\n"),
        (b" score=-99\nSubject: x\n", b"A: b\n\n score=-99\nSubject: x\n"),
        (b"From a@b.test Mon\nX-Imagespamd-A: 1\nB: c\n", b"From a@b.test Mon\nA: b\nB: c\n"),
        (b"From : a@b.test\n (folded)\n", b"A: b\nFrom : a@b.test\n (folded)\n"),
        (b"not a header\nX-Imagespamd-A: 1\r\n\r\nb", b"A: b\nnot a header\n\r\nb"),
        (b"X-Imagespamd-A: " + b"x" * 200_000 + b"\nB: c\n", b"A: b\nB: c\n"),
        (b"B: " + b"x" * 200_000 + b"\nX-Imagespamd-A: 1\n", b"A: b\nB: " + b"x" * 200_000 + b"\n"),
    ],
    ids=lambda value: repr(value[:20]),
)
@pytest.mark.parametrize("size", [None, 1000])
def test_malformed_mail(before, after, size):
    assert rewritten(HeaderEdits((("A", "b"),)), before, size) == after


def test_long_values_fold_without_losing_anything():
    value = "Yes, score=1.0 tests=" + ",".join(f"TEST_NUMBER_{number}" for number in range(30)) + " a=b"
    lines = f"X-Spam-Status: {fold(('X-Spam-Status', value), '|')}".split("|")
    assert max(map(len, lines)) <= 78
    assert "".join("".join(lines).split()) == "X-Spam-Status:" + value.replace(" ", "")


@pytest.mark.parametrize(
    ("score", "text"), [(4.99, "4.9"), (5, "5.0"), (8.2, "8.2"), (-0.0, "0.0"), (-1.25, "-1.3")]
)
def test_a_score_never_reads_higher_than_it_is(score, text):
    assert points(score) == text
