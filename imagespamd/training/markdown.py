"""Markdown tables whose cells stay text."""

import re
from collections.abc import Iterable, Sequence


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    """Padded, so that it also reads well in a terminal."""
    cells = [[_plain(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)


def _plain(text: str) -> str:
    printable = "".join(each if each.isprintable() else " " for each in text)
    return re.sub(r"[\\|<>\[\]*`&]", r"\\\g<0>", printable)
