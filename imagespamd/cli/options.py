"""Options that several commands take."""

import os
from pathlib import Path
from typing import Annotated

import typer

from imagespamd.errors import SetupError

ConfigFile = Annotated[
    Path | None,
    typer.Option("--config", "-c", help="A YAML configuration file.", show_default="the defaults"),
]
Inputs = Annotated[
    list[Path],
    typer.Argument(
        metavar="PATH...",
        readable=False,  # an unreadable one is reported in its turn, and the rest are still scanned
        help="Messages, pictures, PDFs, mbox files, Maildirs, folders, or - for standard input.",
    ),
]
Seed = Annotated[int, typer.Option(min=0, max=2**31, help="Seeds every random choice.")]
TrainingCache = Annotated[Path, typer.Option(help="Folder for finished work; a second run resumes from it.")]
Corpus = Annotated[Path, typer.Argument(help="A manifest, its folder, or a folder with spam/ and ham/.")]
Corrections = Annotated[
    Path | None, typer.Option(help="A CSV of file and label (spam, ham or skip) that overrides the corpus.")
]
SpamAssassinRules = Annotated[
    Path | None, typer.Option(help="Folder of SpamAssassin rules.", show_default="Debian's")
]
Costs = Annotated[
    list[float] | None,
    typer.Option(
        "--cost", metavar="λ", help="How many missed spams one false positive is worth. Repeatable."
    ),
]


def require_writable(output: Path) -> None:
    """Asked before the long work."""
    if output.is_dir() or not output.parent.is_dir() or not os.access(output.parent, os.W_OK):
        raise SetupError(f"cannot write {output}; give --output a file in a folder that you can write to")


def checked_costs(costs: list[float] | None) -> list[float]:
    if not all(0.001 <= cost <= 1e6 for cost in costs or ()):
        raise SetupError("--cost is from 0.001 to 1000000; 1, 9 and 999 are the usual ones")
    return sorted(set(costs or ()))
