"""What any OCR engine returns, and how its lines become one text."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from imagespamd.reading.lines import Track

LEGIBLE = 0.6


@dataclass(frozen=True)
class Line:
    text: str
    certainty: float  # 0 to 1
    track: Track


@dataclass(frozen=True)
class Reading:
    engine: str
    lines: Sequence[Line]

    @property
    def legible(self) -> list[Line]:
        """Without what is likely a texture or another script. A few letters need more certainty."""
        return [line for line in self.lines if line.certainty >= LEGIBLE + 0.6 / (len(line.text) + 1)]

    @property
    def text(self) -> str:
        """Row by row from the top, allowing for the tilt of the page, and for which way up it is."""
        lines = self.legible
        if not lines:
            return ""
        spans = np.array([line.track.points[[0, -1]] for line in lines])
        run, rise = (spans[:, 1] - spans[:, 0]).sum(axis=0)
        while abs(rise) > run:  # a quarter turn
            spans, run, rise = spans[..., ::-1] * (1, -1), rise, -run
        middles = spans.mean(axis=1)
        depths = middles[:, 1] - middles[:, 0] * rise / run
        rows: list[list[int]] = []
        for index in np.argsort(depths).tolist():
            if not rows or depths[index] - depths[rows[-1][0]] > 0.6 * lines[index].track.size:
                rows.append([])
            rows[-1].append(index)
        return "\n".join(
            " ".join(lines[i].text for i in sorted(row, key=lambda i: middles[i, 0])) for row in rows
        )
