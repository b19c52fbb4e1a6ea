"""`imagespamd train-context`: fit the additive score, and the text classifier under it."""

from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from imagespamd.cli.options import ConfigFile, Corpus, Seed, require_writable


def train_context(
    corpus: Corpus,
    output: Annotated[Path, typer.Option(help="The file to write, for context.model.")] = Path("context.zip"),
    texts: Annotated[
        Path | None,
        typer.Option(
            help="Folder of labelled *.jsonl.gz texts, to fit the text classifier on.",
            show_default="keep the configured one",
        ),
    ] = None,
    lures: Annotated[int, typer.Option(min=0, help="Generated pages to add to the texts.")] = 6000,
    config: ConfigFile = None,
    name: Annotated[str | None, typer.Option(help="The file's version.", show_default="today's date")] = None,
    seed: Seed = 0,
) -> None:
    """Choose the score's inputs and fit their curves, on the train and val splits of labelled messages."""
    import numpy as np

    from imagespamd.cli.mailboxes import with_mailboxes_split
    from imagespamd.config import load_settings
    from imagespamd.context.model_file import ContextModel, load_context_model, save_context_model
    from imagespamd.context.network import TEXT
    from imagespamd.training.combining import fit_network, network_table, signals_of, strangers_table
    from imagespamd.training.corpus import load_corpus, load_texts
    from imagespamd.training.text.served import Strangers, fit_served
    from imagespamd.training.text.tokens import text_of_message

    require_writable(output)
    settings = load_settings(config)
    strangers: Strangers = {}
    with TemporaryDirectory() as folder:
        samples = list(with_mailboxes_split(corpus, load_corpus(corpus), Path(folder)))
        if texts:
            passages = [text_of_message(sample).text for sample in samples]
            wording, strangers = fit_served(load_texts(texts), passages, lures, seed)
        else:
            wording = load_context_model(settings.context.model).wording
        fitted = signals_of([each for each in samples if each.split != "test"], wording, settings)
    signals, spam = list(fitted.values()), np.array([each.label == "spam" for each in fitted], bool)
    network = fit_network(signals, spam, strangers, seed)
    save_context_model(output, ContextModel(name or f"{date.today():%Y.%m.%d}", wording, network))
    typer.echo(network_table(network, signals, spam))
    if strangers:
        typer.echo(f"\n{TEXT}, from classifiers that never saw the source:\n")
        typer.echo(strangers_table(network, strangers))
    typer.echo(f"\nWrote {output}")
