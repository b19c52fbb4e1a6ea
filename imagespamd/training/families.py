"""Families of spam. Each has its own judge of wording, set against the ham that comes closest to it.

One judge for all would hold stock promotions to the high bar that sign-in screens set for phishing.
"""

from collections.abc import Sequence

import numpy as np
import torch
from scipy.sparse import csr_matrix
from sklearn.linear_model import SGDClassifier

from imagespamd.model.cues import CUES
from imagespamd.model.exchange import Array
from imagespamd.training.examples import Example
from imagespamd.training.lures import SPAM_KINDS

FAMILIES = (
    ("stock",),
    ("pharmacy",),
    ("goods", "adult"),
    ("advance_fee", "prize", "summons", "extortion"),
    ("callback",),
    ("phish", "qr"),
    ("crypto",),
)
# A cue counts only as far as the words suggest one of these kinds, or a kind of their family.
_LINKED = ("phish", "crypto")
_BEARS_ON = {
    "call-to-cancel": ("callback",),
    "repeated-phone": ("callback",),
    "wallet": ("extortion", "crypto"),
    "free-mailbox": ("advance_fee",),
    "fortune": ("advance_fee",),
    "lone-link": _LINKED,
    "foreign-link": _LINKED,
    "throwaway-link": SPAM_KINDS,
    "addressed-link": _LINKED,
    "qr-link": _LINKED,
    "everyday-qr": SPAM_KINDS,
    "own-link": _LINKED,
    "trader-details": ("callback", "phish"),
}
KINDS_BY_FAMILY = torch.tensor([[kind in family for kind in SPAM_KINDS] for family in FAMILIES])
FAMILIES_BY_CUE = torch.tensor(
    [[not set(family).isdisjoint(_BEARS_ON[cue]) for family in FAMILIES] for cue in CUES]
)
NO_KIND = -1
LIKE_A_LURE = -1.0  # log-odds of the nearest kind


def kinds_of(examples: Sequence[Example], wording: csr_matrix, seed: int) -> Array:
    """Each spam example's place in SPAM_KINDS. Where none is stated, the generated pages suggest one."""
    stated = np.array(
        [SPAM_KINDS.index(e.kind) if e.spam and e.kind in SPAM_KINDS else NO_KIND for e in examples]
    )
    real = np.array([each.sample is not None for each in examples])
    teaching = (stated != NO_KIND) & ~real
    namer = SGDClassifier("log_loss", alpha=3e-6, max_iter=4, tol=None, random_state=seed)
    odds = namer.fit(wording[teaching], stated[teaching]).decision_function(wording)
    # Much spam mail is like no picture lure, and would only blur a family.
    named = np.array([each.spam for each in examples]) & (real | (odds.max(1) > LIKE_A_LURE))
    return np.where((stated == NO_KIND) & named, namer.classes_[odds.argmax(1)], stated)
