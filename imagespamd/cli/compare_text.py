"""`imagespamd compare-text`: cross-validate the text classifiers on labelled mail."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from imagespamd.cli.options import Costs, Seed, checked_costs
from imagespamd.errors import SetupError


def compare_text(
    corpus: Annotated[
        Path,
        typer.Argument(help="A *.jsonl.gz of texts or a folder of them, or labelled messages as for eval."),
    ],
    cost: Costs = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A classifier to run.", show_default="all")
    ] = None,
    folds: Annotated[int, typer.Option(min=2, help="Unless the corpus states its own.")] = 10,
    seed: Seed = 0,
) -> None:
    """Compare the classifiers of subject and body, at costs 1, 9 and 999 unless told otherwise."""
    import torch

    from imagespamd.cli.mailboxes import with_mailboxes_split
    from imagespamd.training.corpus import load_corpus, load_texts
    from imagespamd.training.text.classifiers import CLASSIFIERS
    from imagespamd.training.text.comparison import comparison_table, plan_trial
    from imagespamd.training.text.tokens import text_of_message

    costs = checked_costs(cost) or [1, 9, 999]
    if unknown := set(only or ()) - set(CLASSIFIERS):
        raise SetupError(f"there is no classifier {min(unknown)!r}; choose from {', '.join(CLASSIFIERS)}")
    torch.set_num_threads(1)  # so that the figures do not depend on the number of cores
    if corpus.name.endswith(".jsonl.gz") or any(corpus.glob("*.jsonl.gz")):
        texts = load_texts(corpus)
    else:
        with TemporaryDirectory() as folder:
            samples = with_mailboxes_split(corpus, load_corpus(corpus), Path(folder))
            texts = list(map(text_of_message, samples))
    trial = plan_trial(texts, folds, seed)
    typer.echo(f"{trial.description}\n")
    typer.echo(
        comparison_table({name: CLASSIFIERS[name] for name in only or CLASSIFIERS}, trial, costs, seed)
    )
