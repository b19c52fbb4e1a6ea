"""Parses the notation of the wording files. Raises ValueError on a brace that is not matched.

{a|b|}     one of the alternatives, which may be empty and may nest
<name>     a draw from a pool or a filler; a page repeats no entry of a pool until all are used
<name*3>   from one to three draws
$name      one draw that is kept for the whole page
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

TOKEN = re.compile(r"([{|}]|<[a-z_]+(?:\*\d)?>|\$[a-z_]+)")


@dataclass(frozen=True)
class Slot:
    name: str
    most: int = 1
    kept: bool = False


@dataclass(frozen=True)
class Choice:
    options: tuple["Phrase", ...]


Phrase = tuple[str | Slot | Choice, ...]


def parse(source: str) -> tuple[Phrase, ...]:
    """The alternatives that `source` separates with bars outside any braces."""
    tokens = iter(TOKEN.split(source))
    options, closed = _parse_options(tokens)
    if closed:
        raise ValueError(f"a closing brace too many in: {source}")
    return options


def _parse_options(tokens: Iterator[str]) -> tuple[tuple[Phrase, ...], bool]:
    """The alternatives up to a closing brace or the end, and whether it was a brace."""
    options: list[list[str | Slot | Choice]] = [[]]
    for token in tokens:
        if token == "}":
            return tuple(map(tuple, options)), True
        if token == "|":
            options.append([])
        elif token == "{":
            inner, closed = _parse_options(tokens)
            if not closed:
                raise ValueError(f"a brace is never closed before: {inner[0]}")
            options[-1].append(Choice(inner))
        elif TOKEN.fullmatch(token):
            name, _, most = token.strip("<>$").partition("*")
            options[-1].append(Slot(name, int(most or 1), kept=token.startswith("$")))
        elif token:
            options[-1].append(token)
    return tuple(map(tuple, options)), False
