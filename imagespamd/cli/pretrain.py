"""`imagespamd pretrain`: rebuild the parts of the model that `train` carries over."""

from pathlib import Path
from typing import Annotated

import typer

from imagespamd.cli.options import Seed, TrainingCache, require_writable
from imagespamd.errors import SetupError


def pretrain(
    texts: Annotated[Path, typer.Argument(help="Folder of *.jsonl.gz texts, for their words.")],
    photos: Annotated[Path, typer.Argument(help="Folder of photos with no text in them, as backdrops.")],
    output: Annotated[Path, typer.Option(help="File to write, for `train --base`.")] = Path("base.pt"),
    steps: Annotated[int, typer.Option(min=1, help="Training steps of the OCR engine.")] = 20_000,
    passages: Annotated[int, typer.Option(min=100, help="Passages shown to the sentence encoder.")] = 45_000,
    seed: Seed = 0,
    cache: TrainingCache = Path(".cache/training"),
) -> None:
    """Fit the OCR engine and the meaning table. Downloads two public models, and takes over an hour."""
    require_writable(output)

    from imagespamd.model.bundle import Description, save_networks
    from imagespamd.training import pretraining
    from imagespamd.training.corpus import load_texts

    mail = [text.text for text in load_texts(texts)]
    if not mail:
        raise SetupError(f"the files in {texts} hold no texts")
    backdrops = pretraining.load_photos(photos)
    networks = pretraining.pretrain(mail, backdrops, steps, passages, seed, cache)
    save_networks(output, networks, Description("pretrained"))
    typer.echo(f"Wrote {output}")
