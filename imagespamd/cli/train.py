"""`imagespamd train`: fit the fused model on labelled pictures."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from imagespamd.cli.options import (
    Corpus,
    Corrections,
    Seed,
    SpamAssassinRules,
    TrainingCache,
    require_writable,
)


def train(
    corpus: Corpus,
    output: Annotated[Path, typer.Option(help="The bundle to write.")] = Path("imagespamd.pt"),
    texts: Annotated[Path | None, typer.Option(help="Folder of labelled *.jsonl.gz mail texts.")] = None,
    corrections: Corrections = None,
    lures: Annotated[int, typer.Option(min=100, help="Generated pages, half of them legitimate.")] = 60_000,
    base: Annotated[
        Path | None,
        typer.Option(help="Take the pretrained parts from here.", show_default="the shipped model"),
    ] = None,
    rules: SpamAssassinRules = None,
    name: Annotated[
        str | None, typer.Option(help="The bundle's version.", show_default="today's date")
    ] = None,
    seed: Seed = 0,
    cache: TrainingCache = Path(".cache/training"),
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes that read.", show_default="all cores")
    ] = None,
) -> None:
    """Fit a model. Writes the bundle, and beside it the out-of-fold scores for `eval --scores`."""
    require_writable(output)

    import torch
    from threadpoolctl import threadpool_limits

    from imagespamd.training import fitting
    from imagespamd.training.corpus import folder_of, load_corpus, load_texts
    from imagespamd.training.dictionary import DEBIAN_RULES, mine_spam_words
    from imagespamd.training.report import headline_table
    from imagespamd.training.results import write_scores

    torch.set_num_threads(1)  # here and below, so that the model does not depend on the number of cores
    recipe = fitting.Recipe(
        samples=load_corpus(corpus, corrections),
        mail=load_texts(texts) if texts else [],
        spam_words=mine_spam_words(rules or DEBIAN_RULES),
        lures=lures,
        base=base,
        seed=seed,
        cache=cache,
        jobs=jobs,
    )
    with threadpool_limits(1):
        results = fitting.train(recipe, output, name or f"{date.today():%Y.%m.%d}")
    scores = output.with_suffix(".scores.csv")
    write_scores(scores, results, folder_of(corpus))
    typer.echo(f"Out of fold:\n\n{headline_table(results)}\n\nWrote {output} and {scores}")
