"""Results go to standard output as Markdown, and progress to standard error."""

from collections.abc import Iterable, Sequence

from rich.console import Console

from imagespamd.training import markdown

PROGRESS = Console(stderr=True)


def table(caption: str, heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return f"{caption}\n\n{markdown.table(heading, rows).strip()}\n"
