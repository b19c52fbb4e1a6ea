"""`imagespamd eval`: measure a model on a labelled corpus."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from imagespamd.cli.options import ConfigFile, Corpus, Corrections, Costs, Seed, checked_costs
from imagespamd.errors import SetupError


class Split(StrEnum):
    TRAIN = "train"
    VAL = "val"
    TEST = "test"
    ALL = "all"


def evaluate(
    corpus: Corpus,
    split: Annotated[
        Split | None,
        typer.Option(help="Which files to measure.", show_default="test; with --scores or --cost, all"),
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
    seed: Seed = 0,
    corrections: Corrections = None,
    scores: Annotated[
        Path | None, typer.Option(help="Report the scores in this CSV file; scan nothing.")
    ] = None,
    cost: Costs = None,
) -> None:
    """Measure a model on a labelled corpus: a report, plots, the worst mistakes, and thresholds by cost."""
    from imagespamd.cli.mailboxes import with_mailboxes_split
    from imagespamd.config import Model, load_settings
    from imagespamd.context.model_file import load_context_model
    from imagespamd.training.corpus import correct, folder_of, load_corpus
    from imagespamd.training.cost_report import check_costable, cost_section
    from imagespamd.training.report_files import write_report
    from imagespamd.training.results import read_scores, write_scores

    if scores and (config or model or degrade or obfuscate):
        raise SetupError("--scores scans nothing; leave out --config, --model, --degrade and --obfuscate")
    costs, settings = checked_costs(cost), load_settings(config)
    split = split or (Split.ALL if scores or costs else Split.TEST)
    listed, folder = (
        list(with_mailboxes_split(corpus, load_corpus(corpus), out / "messages")),
        folder_of(corpus),
    )
    corrected = correct(listed, corrections, folder) if corrections else listed
    samples = {sample.path: sample for sample in corrected if split in (Split.ALL, sample.split)}
    if not samples:
        raise SetupError(f"{corpus} has no files in the {split} split; choose another --split, or all")
    if costs:
        check_costable(list(samples.values()), costs)
    if scores:
        results = [
            replace(each, sample=samples[each.sample.path])
            for each in read_scores(scores, listed, folder)
            if each.sample.path in samples
        ]
        if not results:
            raise SetupError(f"{scores} has no scores for --split {split}")
        absent = len(samples) - len({each.sample for each in results})
        subject = f"Scores from {scores.name}, which leaves out {absent} of {len(samples)} files."
        out.mkdir(parents=True, exist_ok=True)
    else:
        from imagespamd.training.evaluation import plan_cases, scan_cases

        if model:
            settings = settings.model_copy(update={"model": Model(path=model)})
        out.mkdir(parents=True, exist_ok=True)  # before the scan, which takes long
        results = scan_cases(plan_cases(list(samples.values()), degrade, obfuscate), settings, seed)
        write_scores(out / "scores.csv", results, folder)
        bundle = settings.model.path.name if settings.model.path else "the shipped model"
        subject = f"Scanned with {bundle} and the {settings.ocr.engine} OCR engine, seed {seed}."
    if corrections:
        changed = sum(split in (Split.ALL, each.split) for each in set(listed) - set(corrected))
        subject += f" {corrections.name} relabels or drops {changed}."
    by_cost = cost_section(results, costs, settings.thresholds) if costs else ""
    network = load_context_model(settings.context.model).network
    typer.echo(write_report(out, results, subject, None if scores else seed, by_cost, network))
    typer.echo(f"The report, the plots and mistakes.html are in {out}", err=True)
