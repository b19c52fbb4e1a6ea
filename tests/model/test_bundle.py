import numpy as np
import pytest
import torch

from imagespamd.errors import SetupError
from imagespamd.model import bundle
from imagespamd.model.bundle import SHIPPED, Bundle, Description, load_networks, save_networks
from imagespamd.model.exchange import Fuse, Sense
from imagespamd.model.terms import terms_of
from tests.drawing import HAM, SPAM, ham_picture, spam_picture
from tests.looking import ask, shipped


def test_the_shipped_model_is_at_most_20_mb():
    assert SHIPPED.stat().st_size <= 20_000_000


def flipped(content):
    middle = len(content) // 2
    return content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]


@pytest.mark.parametrize("damage", [lambda _: b"", lambda content: content[:-5000], flipped])
def test_a_damaged_bundle_is_refused_in_one_line(damage, tmp_path):
    (tmp_path / "model.pt").write_bytes(damage(SHIPPED.read_bytes()))
    with pytest.raises(SetupError, match=r"^[^\n]*damaged[^\n]*$"):
        Bundle.load(tmp_path / "model.pt")


@pytest.mark.parametrize(
    ("description", "complaint"),
    [(Description("x", format=99), "later imagespamd"), (Description("x"), "pretrained")],
)
def test_a_bundle_that_cannot_be_served_says_why(description, complaint, tmp_path):
    save_networks(tmp_path / "model.pt", {"find": load_networks(None)[0]["find"]}, description)
    with pytest.raises(SetupError, match=complaint):
        Bundle.load(tmp_path / "model.pt")


def test_a_batch_answers_each_request_as_it_would_alone():
    thumbnails = [np.array(each.resize((160, 160))) for each in (spam_picture(), ham_picture())]
    looks = [ask((Sense("look", each),))[0] for each in thumbnails]
    texts = (SPAM, "", HAM)
    fuses = [
        (Fuse(looks[0], terms_of(text).hashes, frozenset({"wallet", "from-the-future"})),) for text in texts
    ]
    *judgements, both_looks = shipped().answer([*fuses, tuple(Sense("look", each) for each in thumbnails)])
    np.testing.assert_allclose(both_looks, looks, atol=0.1)
    for request, [judgement] in zip(fuses, judgements, strict=True):
        assert judgement.points == pytest.approx(ask(request)[0].points, abs=1e-3)


def test_full_precision_reads_what_the_fastest_does(monkeypatch):
    monkeypatch.setattr(bundle, "_fastest_precision", lambda device: torch.float32)
    request = (Sense("find", np.array(spam_picture().crop((0, 0, 512, 256)))),)
    [[exact]], [fast] = Bundle.load(None).answer([request]), ask(request)
    assert (exact[0] > 128).mean() > 0.05
    assert ((exact[0] > 128) != (fast[0] > 128)).mean() < 0.005
