"""Recall against the false-positive rate, as a picture."""

from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from imagespamd.training.figures import HAM, TAG_POINTS, flagged, threshold_at
from imagespamd.training.report import recall_subsets
from imagespamd.training.results import Result


def draw_curve(results: Sequence[Result]) -> Figure | None:
    """None unless the results hold both ham and spam."""
    ham, subsets = HAM.of(results), recall_subsets(results)
    if not (ham and subsets):
        return None
    counts = np.unique([0, *np.geomspace(1, len(ham), 200).astype(int) - 1])
    rates = [float(count / len(ham)) for count in counts]
    thresholds = [threshold_at(ham, rate) for rate in rates]
    figure = Figure((8, 5), dpi=130, layout="constrained")
    axes = figure.add_subplot()
    for subset, style in zip(subsets, ("-", "--", "-.", ":"), strict=False):
        spam = subset.of(results)
        recalls = [flagged(spam, threshold).share for threshold in thresholds]
        tagged = flagged(spam, TAG_POINTS)
        label = f"{subset.title.replace(' caught', '')} ({tagged.total} groups)"
        (line,) = axes.step([*rates, 1], [*recalls, recalls[-1]], style, where="post", label=label)
        axes.plot(flagged(ham, TAG_POINTS).share, tagged.share, "o", color=line.get_color(), clip_on=False)
    axes.plot([], [], "o", color="grey", label=f"At {TAG_POINTS:g} points")
    # Linear below one picture, so that "none flagged" has a place on the axis.
    axes.set_xscale("symlog", linthresh=10 ** np.floor(np.log10(1 / len(ham))), linscale=0.3)
    axes.set(xlim=(0, 1), ylim=(0, 1.02), ylabel="Spam groups caught")
    axes.set_xlabel(f"Legitimate pictures flagged (of {len(ham)})")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(FuncFormatter(lambda share, _: f"{100 * share:g}%"))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    return figure
