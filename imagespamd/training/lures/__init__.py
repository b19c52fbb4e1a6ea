"""Generated training examples: the wording of well-known picture spam, and legitimate pages that resemble it.

`compose` makes a labelled page of text and `draw` makes a picture of it. Both are repeatable from the
random generator that they are given. The wording and the labels are model-written: they train, and measure
nothing.
"""

from imagespamd.training.lures.composition import compose
from imagespamd.training.lures.drawing import draw
from imagespamd.training.lures.page import SPAM_KINDS, Page

__all__ = ["SPAM_KINDS", "Page", "compose", "draw"]
