"""`imagespamd eval`: measure a model on a labelled corpus."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from imagespamd.cli.options import ConfigFile
from imagespamd.errors import SetupError


class Split(StrEnum):
    TRAIN = "train"
    VAL = "val"
    TEST = "test"
    ALL = "all"


def evaluate(
    corpus: Annotated[Path, typer.Argument(help="A manifest, its folder, or a folder with spam/ and ham/.")],
    split: Annotated[
        Split | None, typer.Option(help="Which files to measure.", show_default="test; with --scores, all")
    ] = None,
    out: Annotated[Path, typer.Option(help="Folder for the report's files.")] = Path("evaluation"),
    config: ConfigFile = None,
    model: Annotated[
        Path | None, typer.Option(help="A bundle to measure instead of the configured one.")
    ] = None,
    degrade: Annotated[
        bool, typer.Option("--degrade", help="Also scan ham as a poor photo or scan.")
    ] = False,
    obfuscate: Annotated[
        bool, typer.Option("--obfuscate", help="Also scan spam under transforms unseen in training.")
    ] = False,
    seed: Annotated[int, typer.Option(min=0, help="Seeds --degrade and --obfuscate.")] = 0,
    scores: Annotated[
        Path | None, typer.Option(help="Report the scores in this CSV file; scan nothing.")
    ] = None,
) -> None:
    """Measure a model on a labelled corpus: a report, a curve and a page of the worst mistakes."""
    from imagespamd.config import Model, load_settings
    from imagespamd.training.corpus import load_corpus
    from imagespamd.training.report_files import write_report
    from imagespamd.training.results import read_scores, write_scores

    if scores and (config or model or degrade or obfuscate):
        raise SetupError("--scores scans nothing; leave out --config, --model, --degrade and --obfuscate")
    split = split or (Split.ALL if scores else Split.TEST)
    everything = load_corpus(corpus)
    samples = [sample for sample in everything if split in (Split.ALL, sample.split)]
    if not samples:
        raise SetupError(f"{corpus} has no files in the {split} split; choose another --split, or all")
    folder = corpus if corpus.is_dir() else corpus.parent
    if scores:
        results = [
            each
            for each in read_scores(scores, everything, folder)
            if split in (Split.ALL, each.sample.split)
        ]
        if not results:
            raise SetupError(f"{scores} has no scores for --split {split}")
        absent = len(samples) - len({each.sample for each in results})
        subject = f"Scores from {scores.name}, which leaves out {absent} of {len(samples)} files."
        out.mkdir(parents=True, exist_ok=True)
    else:
        from imagespamd.training.evaluation import plan_cases, scan_cases

        settings = load_settings(config)
        if model:
            settings = settings.model_copy(update={"model": Model(path=model)})
        out.mkdir(parents=True, exist_ok=True)  # before the scan, which takes long
        results = scan_cases(plan_cases(samples, degrade, obfuscate), settings, seed)
        write_scores(out / "scores.csv", results, folder)
        bundle = settings.model.path.name if settings.model.path else "the shipped model"
        subject = f"Scanned with {bundle} and the {settings.ocr.engine} OCR engine, seed {seed}."
    typer.echo(write_report(out, results, subject, None if scores else seed))
    typer.echo(f"The report, the curve and mistakes.html are in {out}", err=True)
