"""`imagespamd learn`: report spam and ham, or take a report back."""

from contextlib import closing
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from imagespamd.cli.options import ConfigFile, Inputs
from imagespamd.cli.scan_table import printable

if TYPE_CHECKING:
    from imagespamd.learning.feedback import Outcome


class Report(StrEnum):
    spam = "spam"
    ham = "ham"
    forget = "forget"


def learn(
    report: Annotated[Report, typer.Argument(metavar="spam|ham|forget", case_sensitive=False)],
    paths: Inputs,
    config: ConfigFile = None,
    reporter: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Report as this end user.", show_default="the administrator"),
    ] = None,
) -> None:
    """Report pictures as spam or ham, or forget them. Running daemons follow within seconds."""
    from imagespamd.cli.inputs import read_inputs
    from imagespamd.config import load_settings
    from imagespamd.learning import feedback
    from imagespamd.learning.lessons import LABELS
    from imagespamd.learning.store import Store
    from imagespamd.scanning.bulk import scan_all

    if reporter is not None and not reporter.strip():
        raise typer.BadParameter("name the user, or leave the option out", param_hint="--reporter")
    settings = load_settings(config)
    label, errors, changed = LABELS[report], [], 0

    def complain(name: str, trouble: str) -> None:
        errors.append(name)
        typer.echo(f"imagespamd: {printable(name)}: {trouble}", err=True)

    with closing(Store(settings.state)) as store:
        with store.writing():
            pass  # fails before the model's slow start
        with closing(scan_all(settings, read_inputs(paths, complain), thorough=True)) as results:
            for scanned in results:
                verdict = scanned.verdict
                if feedback.is_unfinished(verdict):
                    complain(scanned.name, f"not learned, as it was not scanned: {', '.join(verdict.gaps)}")
                    continue
                outcome = feedback.learn(store, settings, verdict, label, reporter)
                changed += outcome.changed
                gaps = f" (not all was read: {', '.join(verdict.gaps)})" if verdict.gaps else ""
                letter = (
                    f"; {'learned' if label else 'forgot'} its words and links"
                    if feedback.letter_of(verdict, label, reporter, settings)
                    else ""
                )
                typer.echo(f"{printable(scanned.name)}: {_in_words(outcome, report)}{letter}{gaps}")
    # The name shows when this is not the daemon's store.
    typer.echo(f"{_pictures(changed)} changed in {store.name}")
    raise typer.Exit(2 if errors else 0)


def _in_words(outcome: "Outcome", report: Report) -> str:
    changed, unchanged, passed_over = map(
        _pictures, (outcome.changed, outcome.unchanged, outcome.passed_over)
    )
    why = "too plainly spam for a user to clear"
    if report == "spam":
        why = "may be borrowed, as a logo or banner is; to learn one, name its own file"
    phrases = [
        (outcome.changed, f"forgot {changed}" if report == "forget" else f"learned {changed} as {report}"),
        (outcome.unchanged, f"{unchanged} {'not reported' if report == 'forget' else 'known already'}"),
        (outcome.passed_over, f"passed over {passed_over} ({why})"),
    ]
    return ", ".join(phrase for count, phrase in phrases if count) or "no pictures"


def _pictures(count: int) -> str:
    return f"{count} picture{'s' * (count != 1)}"
