"""`python -m benchmarks COMMAND CORPUS`, from a checkout."""

import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from benchmarks import cost as costs
from benchmarks.cost_report import report
from benchmarks.peers import compare
from benchmarks.tables import PROGRESS
from benchmarks.workloads import all_workloads, headline
from imagespamd.errors import SetupError
from imagespamd.training.corpus import load_corpus

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
Corpus = Annotated[Path, typer.Argument(help="A corpus's manifest, or the folder that holds it.")]
Seed = Annotated[int, typer.Option(min=0, help="Seeds the choice of pictures and their formats.")]
Cores = Annotated[int, typer.Option(min=1, help="Cores, and with them readers and spamd children.")]
Cache = Annotated[Path, typer.Option(help="Folder for the pictures' features; a second run reuses them.")]
_DEVICE_PICTURES = 40


class Filter(StrEnum):
    extracttext = "extracttext"
    fuzzyocr = "fuzzyocr"
    imagespamd = "imagespamd"


@app.command()
def cost(
    corpus: Corpus,
    messages: Annotated[int, typer.Option(min=10, help="The size of the headline mix.")] = 200,
    cores: Cores = 2,
    seed: Seed = 0,
) -> None:
    """CPU, latency, throughput and memory, beside SpamAssassin with ExtractText. Needs root, for Postfix."""
    if os.geteuid():
        raise SetupError("the benchmark starts a Postfix of its own, which needs root")
    available = sorted(os.sched_getaffinity(0))
    if cores > len(available):
        raise SetupError(f"this machine offers {len(available)} cores; lower --cores")
    os.sched_setaffinity(0, available[:cores])  # every process that is started from here inherits it
    samples = load_corpus(corpus)
    PROGRESS.log("Writing mail")
    run = costs.Run(cores, all_workloads(samples, messages, seed))
    warm_up = headline(samples, "val", max(10, messages // 2), seed)
    costs.run_ours(run, warm_up)
    costs.run_scan(run, warm_up)
    costs.run_peer(run, warm_up)
    print(report(run), flush=True)

    # Only now: torch in this process would have shared its pages with the daemon, and lowered its PSS.
    from benchmarks.devices import device_table

    PROGRESS.log("Timing the model")
    print(device_table(run.headline.messages("devices")[:: max(1, messages // _DEVICE_PICTURES)]))


@app.command()
def engines(
    corpus: Corpus,
    pictures: Annotated[int, typer.Option(min=1, help="How many classic spam pictures to draw.")] = 60,
    seed: Seed = 0,
) -> None:
    """The resident OCR engine beside pytesseract."""
    from benchmarks.engines import compare_engines  # brings torch, which `cost` must not hold yet

    print(compare_engines(load_corpus(corpus), pictures, seed))


@app.command()
def peers(
    corpus: Corpus,
    output: Annotated[Path, typer.Argument(help="A folder for each filter's scores and the summary.")],
    only: Annotated[
        list[Filter] | None, typer.Option(help="Run just this filter; the others' saved scores are kept.")
    ] = None,
    ham: Annotated[int, typer.Option(min=1, help="How many legitimate pictures to draw.")] = 300,
    cores: Cores = 2,
    seed: Seed = 0,
) -> None:
    """What SpamAssassin catches with ExtractText and with FuzzyOCR, and imagespamd, on the test split."""
    folder = corpus if corpus.is_dir() else corpus.parent
    print(compare(load_corpus(corpus), folder, output, only or list(Filter), ham, seed, cores))


@app.command()
def campaigns(
    corpus: Corpus,
    pictures: Annotated[int, typer.Option(min=1000, help="The size of the largest set.")] = 10_000,
    split: Annotated[str, typer.Option(help="Where originals come from; val is for tuning.")] = "test",
    cache: Cache = Path(".cache/copies"),
    seed: Seed = 0,
) -> None:
    """Accuracy, NMI and CPU time of clustering, on campaigns whose membership is known."""
    from benchmarks.campaigns import report
    from imagespamd.training.copies import Describer

    print(report(load_corpus(corpus), Describer(None, cache), split, pictures, seed))


@app.command()
def curves(
    corpus: Corpus,
    scores: Annotated[
        Path | None,
        typer.Option(help="Out-of-fold scores from `imagespamd train`, for the site model's gain."),
    ] = None,
    kind: Annotated[str, typer.Option(help="The kind of spam on which to show that gain.")] = "crypto",
    runs: Annotated[int, typer.Option(min=1, help="Runs to average, each from other first labels.")] = 10,
    cache: Cache = Path(".cache/copies"),
) -> None:
    """Learning curves of the SVM, the Gaussian process and random choice."""
    from benchmarks.learning_curves import paper_curves, site_gain
    from imagespamd.training.copies import Describer
    from imagespamd.training.corpus import folder_of
    from imagespamd.training.results import read_scores

    samples, describer = load_corpus(corpus), Describer(None, cache)
    sets = {
        "Image Spam Hunter": [each for each in samples if each.source == "ish"],
        "All classic spam and photos": [each for each in samples if each.kind in ("classic", "photo")],
    }
    for name, chosen in sets.items():
        print(paper_curves(name, chosen, describer, runs), flush=True)
    if scores:
        print(site_gain(kind, read_scores(scores, samples, folder_of(corpus)), describer, runs))


@app.command()
def matching(
    corpus: Corpus,
    originals: Annotated[int, typer.Option(min=1, help="Spam pictures to alter.")] = 100,
    split: Annotated[str, typer.Option(help="Where they come from; val is for tuning.")] = "test",
    seed: Seed = 0,
) -> None:
    """What one report catches and flags by mistake, and the CPU that matching and recording take."""
    from benchmarks.matching import report

    for part in report(load_corpus(corpus), split, originals, seed):
        print(part, flush=True)


try:
    app()
except SetupError as error:
    sys.exit(f"benchmarks: {error}")
