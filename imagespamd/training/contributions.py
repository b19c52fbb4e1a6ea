"""The additive score as a picture: each input's curve, over the values that it took on the mail measured."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from imagespamd.context.network import DOUBTFUL, INPUTS, PLAIN, Network, points_for
from imagespamd.scanning.scoring import HIGHEST
from imagespamd.training.results import PICTURES_ALONE, Result

_COLUMNS = 3
_MARKS = {"spam": ("#c0392b", 0.97), "ham": ("#2471a3", 0.03)}  # colour, and height in the panel


def draw_contributions(network: Network, results: Sequence[Result]) -> Figure:
    tests = [test for test in INPUTS if test in network]
    rows = math.ceil((1 + len(tests)) / _COLUMNS)
    figure = Figure((11, 0.5 + 2.6 * rows), dpi=110, layout="constrained")
    first, *panels = (figure.add_subplot(rows, _COLUMNS, 1 + place) for place in range(1 + len(tests)))
    pictures = [(each.sample.label, each.other_scores.get(PICTURES_ALONE, each.score)) for each in results]
    _draw(first, "Pictures, campaign, site model: as they are", float, HIGHEST, pictures)
    first.axvspan(DOUBTFUL, PLAIN, color="orange", alpha=0.15, label="Where context counts")
    for axes, test in zip(panels, tests, strict=True):
        seen = [(each.sample.label, each.signals[test]) for each in results if test in each.signals]
        span = max([1.0, *(value for _, value in seen)])
        shape = "default" if network[test] == INPUTS[test].default else network[test].shape
        _draw(axes, f"{test}: {shape}", partial(points_for, test, network=network), span, seen)
        axes.set_xlabel(INPUTS[test].meaning, fontsize=8)
        axes.set_ylim((-3.4, 0.4) if INPUTS[test].limit < 0 else (-0.4, 3.4))
    figure.legend(*first.get_legend_handles_labels(), loc="outside upper center", ncols=3, frameon=False)
    return figure


def _draw(
    axes: Axes, title: str, curve: Callable[[float], float], span: float, seen: Sequence[tuple[str, float]]
) -> None:
    values = np.linspace(0, span, 200)
    axes.plot(values, [curve(value) for value in values], color="black")
    for label, (colour, height) in _MARKS.items():
        marks = [min(max(value, 0), span) for each, value in seen if each == label]
        place = axes.get_xaxis_transform()
        axes.plot(marks, [height] * len(marks), "|", color=colour, alpha=0.6, transform=place, label=label)
    axes.set_title(title, fontsize=9)
    axes.set_ylabel("Points")
    axes.grid(alpha=0.3)
