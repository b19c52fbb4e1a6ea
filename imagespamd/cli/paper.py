"""`imagespamd paper`: repeat the fused-model paper's experiment."""

from pathlib import Path
from typing import Annotated

import typer

from imagespamd.cli.options import Corpus, Seed, SpamAssassinRules, TrainingCache
from imagespamd.errors import SetupError


def paper(
    corpus: Corpus,
    cache: TrainingCache = Path(".cache/paper"),
    rules: SpamAssassinRules = None,
    seed: Seed = 0,
    epochs: Annotated[int, typer.Option(min=1, help="Passes over the training split.")] = 30,
    jobs: Annotated[int, typer.Option(min=1, help="Tesseract processes at a time.")] = 1,
) -> None:
    """Train the paper's six variants on N_IMG and O_IMG, and print their figures beside the paper's."""
    import cv2
    import torch

    from imagespamd.training.corpus import load_corpus
    from imagespamd.training.dictionary import DEBIAN_RULES, mine_spam_words
    from imagespamd.training.paper.datasets import describe, prepare, select
    from imagespamd.training.paper.experiment import outcome_table, run_experiment
    from imagespamd.training.paper.ocr import CachedReader

    # One thread, so that the figures do not depend on the number of cores.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    samples = select(load_corpus(corpus))
    spam_words = set(mine_spam_words(rules or DEBIAN_RULES))
    try:
        reader = CachedReader(cache)
        prepared = prepare(samples, reader, seed, jobs)
    except OSError as error:
        raise SetupError(
            f"cannot keep OCR text in {cache}: {error.strerror}; choose another --cache"
        ) from error
    typer.echo(describe(prepared))
    typer.echo(
        f"\nTesseract {reader.version}, {len(spam_words)} dictionary words, seed {seed}, {epochs} epochs. "
        f"Files left out because they do not decode: {len(samples) - len(prepared)}.\n"
    )
    typer.echo(outcome_table(run_experiment(prepared, spam_words, seed, epochs)))
