import string
from email.message import EmailMessage
from email.policy import SMTP, default
from itertools import pairwise

import numpy as np
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from imagespamd.extraction.transfer import from_base64
from imagespamd.extraction.unpack import unpack
from tests.drawing import encode
from tests.extraction.containers import base64_lines, html_mail
from tests.extraction.invariants import check_decoding, check_unpacking, seeds
from tests.extraction.seeing import pictures_in
from tests.extraction.wrappings import decoy

FILES = [encode(decoy((70, 70), seed), "JPEG") for seed in range(5)]
NOISE = Image.fromarray(np.random.default_rng(0).integers(0, 256, (120, 160, 3), np.uint8))


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def damaged(draw):
    data = seeds()[draw(st.integers(0, len(seeds()) - 1))]
    for _ in range(draw(st.integers(0, 4))):
        at = draw(st.integers(0, len(data)))
        data = (
            data[:at] + draw(st.binary(max_size=6)) + data[at + draw(st.sampled_from([0, 1, 4, 50, 10**6])) :]
        )
    return data


@seeded(400)
@given(damaged())
def test_unpacking_never_raises(data):
    check_unpacking(data)


@seeded(120)
@given(damaged())
def test_decoding_never_raises_and_gives_bounded_pictures(data):
    check_decoding(data)


@seeded(100)
@given(
    st.binary(max_size=300), st.lists(st.tuples(st.integers(0, 400), st.sampled_from(b" \t\n!-*\x00\xff")))
)
def test_junk_in_base64_changes_nothing(data, junk):
    text = bytearray(base64_lines(data).replace(b"=", b""))
    for at, byte in junk:
        text.insert(at, byte)
    assert from_base64(bytes(text)) == data


TREES = st.recursive(
    st.sampled_from(FILES) | st.text(string.printable, max_size=30),
    lambda trees: st.lists(trees, min_size=1, max_size=3) | st.tuples(trees),
    max_leaves=6,
)


def composed(tree, files):
    """A file, some text, a list for a multipart, or a tuple for an enclosed message."""
    mail = EmailMessage()
    if isinstance(tree, bytes):
        files.add(tree)
        mail.set_content(tree, "image", "jpeg")
    elif isinstance(tree, list):
        mail.make_mixed()
        for branch in tree:
            mail.attach(composed(branch, files))
    else:
        mail.set_content(tree if isinstance(tree, str) else composed(tree[0], files))
    return mail


@seeded(60)
@given(TREES, st.sampled_from([SMTP, default]))
def test_every_picture_of_any_tree_is_found(tree, policy):
    files = set()
    contents = unpack(composed(tree, files).as_bytes(policy=policy))
    assert ({source.data for source in contents.sources}, contents.gaps) == (files, ())


def cuts(length):
    return st.sets(st.integers(1, length // 4 - 1), max_size=3).map(
        lambda at: [0, *sorted(4 * n for n in at), length]
    )


@seeded(30)
@given(cuts(NOISE.height), st.data())
def test_any_slicing_into_rows_is_put_back_exactly(rows, data):
    html, files = "", []
    for top, bottom in pairwise(rows):
        for left, right in pairwise(data.draw(cuts(NOISE.width))):
            html += f"<img src=cid:{len(files)}>"
            files.append(encode(NOISE.crop((left, top, right, bottom))))
        html += "<br>"
    [picture] = pictures_in(html_mail(html, *files))
    assert np.array_equal(picture.pixels, NOISE)
