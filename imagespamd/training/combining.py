"""Fits the curves of the additive score on labelled messages.

The pictures' score is no part of the fit: its curve is the identity, so the result suits any bundle. Context
is added as log-odds, in points at the scale that the pictures have, less a share for what they overlap.
"""

import math
import random
from collections.abc import Mapping, Sequence
from contextlib import closing

import numpy as np

from imagespamd.config import Settings
from imagespamd.context.curves import Curve
from imagespamd.context.evidence import Shown
from imagespamd.context.model_file import Wording
from imagespamd.context.network import INPUTS, TEXT, Network, points_for
from imagespamd.context.study import study
from imagespamd.errors import SetupError
from imagespamd.extraction.contents import Letter
from imagespamd.extraction.unpack import unpack
from imagespamd.learning.letters import reported_words
from imagespamd.learning.ranking import build_reputation
from imagespamd.learning.store import Store
from imagespamd.model.exchange import Array
from imagespamd.training.additive import fit_additive
from imagespamd.training.corpus import LABELS, Sample
from imagespamd.training.fusing import POINTS_A_DECADE
from imagespamd.training.markdown import table
from imagespamd.training.sample_pictures import content_of
from imagespamd.training.text.served import Strangers

FEWEST = 10  # messages of each label, and messages on which an input with a default curve must speak
OWN_SHARE = 2 / 3  # a legitimate picture that looks like an advert tends to come with words that do
STRANGERS = 1000  # texts of each label
Signals = Mapping[str, float]


def signals_of(samples: Sequence[Sample], wording: Wording, settings: Settings) -> dict[Sample, Signals]:
    """Of each message, with the site's own. Reported messages would flatter those, and are left out."""
    with closing(Store(settings.state)) as store:
        reputation, learnt = build_reputation(store, settings), reported_words(store)
    found: dict[Sample, Signals] = {}
    for sample in samples:
        letter = unpack(content_of(sample), always_letter=True).letter or Letter()
        context = study(letter, Shown(), settings.skip.authserv_id, wording)
        if context.signals and context.words not in learnt:
            found[sample] = {**context.signals, **reputation.signals(context)}
    return found


def fit_network(messages: Sequence[Signals], spam: Array, strangers: Strangers, seed: int) -> Network:
    """`strangers` join in as messages of text alone, to show how high unfamiliar ham goes."""
    if min(spam.sum(), (~spam).sum()) < FEWEST:
        raise SetupError(
            f"the train and val splits hold {spam.sum()} spam and {(~spam).sum()} ham messages; "
            f"fitting needs at least {FEWEST} of each, and is worth it with hundreds"
        )
    for label in LABELS:
        values = [value for (own, _), each in strangers.items() if own == label for value in each]
        chosen = random.Random(seed).sample(values, min(len(values), STRANGERS))
        messages = [*messages, *({TEXT: value} for value in chosen)]
        spam = np.append(spam, np.full(len(chosen), label == "spam"))
    inputs = np.array([[signals.get(test, 0.0) for test in INPUTS] for signals in messages])
    defaults = {
        test: each.default
        for (test, each), column in zip(INPUTS.items(), inputs.T, strict=True)
        if each.default != Curve() and np.count_nonzero(column) < FEWEST
    }
    inputs[:, [test in defaults for test in INPUTS]] = 0
    fitted = fit_additive(inputs, spam, np.sign([each.limit for each in INPUTS.values()]))
    curves = (curve.scaled(OWN_SHARE * POINTS_A_DECADE / math.log(10)) for curve in fitted.curves)
    return {test: curve for test, curve in zip(INPUTS, curves, strict=True) if curve != Curve()} | defaults


def network_table(network: Network, messages: Sequence[Signals], spam: Array) -> str:
    rows = []
    for test, each in INPUTS.items():
        values = np.array([signals.get(test, 0.0) for signals in messages])
        curve = network.get(test, Curve())
        shape = "default" if curve == each.default != Curve() else curve.shape
        spoke = (f"{np.count_nonzero(values[label])}/{label.sum()}" for label in (spam, ~spam))
        rows.append([test, shape, *spoke, f"{points_for(test, max(values.max(), 1), network):.2f}"])
    return table(["Test", "Shape", "Spam with it", "Ham with it", "Most points"], rows)


def strangers_table(network: Network, strangers: Strangers) -> str:
    """What the text classifier gives to mail of sources that it was not fitted on."""
    rows = []
    for (label, source), values in strangers.items():
        points = np.array([points_for(TEXT, value, network) for value in values])
        shares = (points > 0, points >= 1, points >= 2)
        rows.append([label, source, len(values), *(f"{each.mean():.1%}" for each in shares)])
    return table(["Label", "Source left out", "Texts", "Any points", "1 or more", "2 or more"], rows)
