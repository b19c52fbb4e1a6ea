import random

import numpy as np
import pytest
import torch

from imagespamd.model.senses import Find
from imagespamd.reading.lines import SIZE_STEPS
from imagespamd.training.ocr import fitting
from imagespamd.training.ocr.phrases import Phrases
from imagespamd.training.ocr.scenes import Studio
from imagespamd.training.pretraining import compact
from tests.looking import read

CPU = torch.device("cpu")


@pytest.fixture(scope="module")
def studio():
    return Studio(Phrases(["the quick brown fox jumps over the lazy dog"]), [])


def test_scenes_say_what_their_labels_say(studio):
    rng = random.Random(0)
    found = []
    for scene in (studio.draw(rng) for _ in range(20)):
        seen = read(scene.pixels).text.lower()
        found += [word in seen for text, _ in scene.lines for word in text.lower().split() if len(word) > 3]
    assert np.mean(found) > 0.5


def test_an_interrupted_fit_resumes_to_the_same_weights(studio, tmp_path, monkeypatch):
    monkeypatch.setattr(fitting, "CHECKPOINT_STEPS", 1)
    monkeypatch.setattr(fitting, "BANDS", 2)
    monkeypatch.setattr(fitting, "FINDER_BATCH", 2)
    whole = fitting.fit_ocr(studio, 2, 0, tmp_path / "whole.pt", CPU)
    with monkeypatch.context() as patch:
        patch.setattr(fitting, "progress", lambda steps, title: steps[:1])
        half = fitting.fit_ocr(studio, 2, 0, tmp_path / "cut.pt", CPU)
    assert not torch.equal(half["reader"].shapes[0][0].weight, whole["reader"].shapes[0][0].weight)
    torch.testing.assert_close(
        fitting.fit_ocr(studio, 2, 0, tmp_path / "cut.pt", CPU).state_dict(), whole.state_dict()
    )

    finder = Find(whole["finder"], SIZE_STEPS)
    pixels = torch.from_numpy(studio.draw(random.Random(1)).pixels)[None]
    with torch.no_grad():
        before = finder(pixels).int()
        assert (compact(finder).float()(pixels).int() - before).abs().max() <= 1
