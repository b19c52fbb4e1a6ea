"""`imagespamd scan`: judge files without a daemon."""

import json
import re
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from imagespamd.cli.options import ConfigFile, Inputs
from imagespamd.cli.scan_table import HEADING, printable, result_of, rows
from imagespamd.errors import SetupError

if TYPE_CHECKING:
    from imagespamd.config import Settings
    from imagespamd.learning.snapshot import Snapshot
    from imagespamd.scanning.verdict import Verdict


def scan(
    paths: Inputs,
    config: ConfigFile = None,
    as_lines: Annotated[bool, typer.Option("--json", help="Print one JSON object an input.")] = False,
    explain: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each picture here, with what counted marked.")
    ] = None,
) -> None:
    """Judge messages and pictures on all cores. Exits 1 on finding spam, 2 on an error, else 0."""
    from imagespamd.cli.inputs import read_inputs
    from imagespamd.config import load_settings
    from imagespamd.context.network import is_open_to_context
    from imagespamd.extraction.limits import MAX_MESSAGE_BYTES
    from imagespamd.policy.report import as_json
    from imagespamd.scanning.bulk import scan_all

    settings = load_settings(config)
    if explain:
        _make_folder(explain)
    site = _site_knowledge(settings)
    by_reputation = cache(partial(_reputation, settings, site is not None))  # most runs never need it
    tally: Counter[str] = Counter()
    errors = []

    def complain(name: str, trouble: str) -> None:
        errors.append(name)
        typer.echo(f"imagespamd: {printable(name)}: {trouble}", err=True)

    with closing(scan_all(settings, read_inputs(paths, complain), draw=explain is not None)) as results:
        for number, scanned in enumerate(results, 1):
            verdict = site.apply(scanned.verdict, settings) if site else scanned.verdict
            if verdict.context and is_open_to_context(verdict.tests, settings):
                verdict = by_reputation()(verdict)
            report = {"path": scanned.name} | as_json(verdict, settings)
            if explain:
                _save_drawings(explain, number, report, scanned.drawings)
            if as_lines:
                typer.echo(json.dumps(report))
            else:
                typer.echo("\n".join([HEADING] * (number == 1) + list(rows(report))))
            tally[result_of(report)] += 1
            if verdict.status == "unscanned" and verdict.gaps == ("size-limit",):
                complain(scanned.name, f"is larger than the limit of {MAX_MESSAGE_BYTES // 2**20} MB")
            elif verdict.status == "unscanned" or verdict.fault in ("failure", "overload"):
                complain(scanned.name, f"the scan did not finish: {', '.join(verdict.gaps)}")
    if tally.total() > 1 and not as_lines:
        typer.echo(
            f"\n{tally.total()} inputs: " + ", ".join(f"{n} {word}" for word, n in tally.most_common())
        )
    raise typer.Exit(2 if errors else 1 if tally["spam"] else 0)


def _site_knowledge(settings: "Settings") -> "Snapshot | None":
    """As the daemon does, this goes on without a store that it cannot read. It records nothing."""
    if settings.state.is_absent:
        return None
    from imagespamd.learning.snapshot import Snapshot
    from imagespamd.learning.store import Store, StoreError

    try:
        with closing(Store(settings.state)) as store:
            return Snapshot().refreshed(store)
    except StoreError as error:
        typer.echo(f"imagespamd: judging without what the site has learned: {error}", err=True)
        return None


def _reputation(settings: "Settings", with_store: bool) -> Callable[["Verdict"], "Verdict"]:
    if not (with_store or settings.context.lists):
        return lambda verdict: verdict
    from imagespamd.learning.ranker import with_reputation
    from imagespamd.learning.ranking import build_reputation
    from imagespamd.learning.store import Store

    with closing(Store(settings.state)) as store:
        reputation = build_reputation(store if with_store else None, settings)
    return partial(with_reputation, reputation=reputation, settings=settings)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it will show people's mail
    except OSError as error:
        raise SetupError(f"cannot make the folder {folder}: {error.strerror}; change --explain") from None


def _save_drawings(folder: Path, number: int, report: dict[str, Any], drawings: list[bytes]) -> None:
    stem = re.sub(r"[^\w.-]+", "_", Path(report["path"]).name)[:50]
    for index, (picture, drawing) in enumerate(zip(report["pictures"], drawings, strict=True), 1):
        path = folder / f"{number:04}-{stem}-{index}.png"
        path.write_bytes(drawing)
        picture["marked"] = str(path)
