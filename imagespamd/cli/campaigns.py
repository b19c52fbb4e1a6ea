"""`imagespamd campaigns`: the recent pictures in clusters, with their senders."""

import json
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any

import typer

from imagespamd.cli.options import ConfigFile
from imagespamd.cli.scan_table import printable
from imagespamd.errors import SetupError

_SHOWN, _SOURCES_SHOWN = 20, 4
_HEADING = f"{'MESSAGES':>8} {'PICTURES':>8}  {'STANDING':<9} {'SCORE':>5}  SEEN"


class Source(StrEnum):
    clients = "clients"
    networks = "networks"
    senders = "senders"
    domains = "domains"


class Action(StrEnum):
    WARN = "WARN"
    HOLD = "HOLD"
    REJECT = "REJECT"


def campaigns(
    config: ConfigFile = None,
    days: Annotated[int, typer.Option(min=1, max=30, help="How far back to look.")] = 7,
    as_lines: Annotated[
        bool, typer.Option("--json", help="Print every campaign, one JSON object each, with all its sources.")
    ] = False,
    source: Annotated[
        Source | None,
        typer.Option(
            "--access-map", case_sensitive=False, help="Print a Postfix table of these sources of spam."
        ),
    ] = None,
    action: Annotated[
        Action | None, typer.Option(case_sensitive=False, help="The table's action.", show_default="WARN")
    ] = None,
) -> None:
    """Cluster recent pictures into campaigns, largest first, with the addresses that sent them."""
    from imagespamd.config import load_settings
    from imagespamd.learning.access_map import access_map
    from imagespamd.learning.campaigns import SOURCES, count_sources, find_campaigns, standing_of
    from imagespamd.learning.store import Store
    from imagespamd.learning.survey import Survey

    if source and as_lines:
        raise typer.BadParameter("it cannot be used with --json", param_hint="--access-map")
    if action and not source:
        raise typer.BadParameter("it needs --access-map", param_hint="--action")
    settings = load_settings(config)
    with closing(Store(settings.state)) as store:
        if store.is_absent:
            raise SetupError(
                f"there is no store at {store.name}; run this with the daemon's user and --config"
            )
        survey = Survey(store, settings, days)
        found = find_campaigns(survey)
        if source:
            typer.echo(
                "\n".join(
                    access_map(survey, found, source.value, f"{action or 'WARN'} source of picture spam")
                )
            )
            return
    for number, campaign in enumerate(found if as_lines else found[:_SHOWN]):
        scores = sorted(picture.score for picture in campaign.pictures)
        report: dict[str, Any] = {
            "messages": len(campaign.messages),
            "pictures": len(campaign.pictures),
            "standing": standing_of(survey, campaign.sample),
            "score": scores[len(scores) // 2],
            "first_seen": _time(campaign.messages[0].seen),
            "last_seen": _time(campaign.messages[-1].seen),
        }
        for kind in SOURCES:
            report[kind] = dict(count_sources(campaign.messages, kind).most_common())
        typer.echo(
            json.dumps(report) if as_lines else "\n".join([_HEADING] * (not number) + list(_rows(report)))
        )
    if not as_lines:
        shown = f"; these are the {_SHOWN} largest" * (len(found) > _SHOWN)
        typer.echo("\n" * bool(found) + f"Campaigns in {days} day{'s' * (days > 1)}: {len(found)}{shown}.")


def _time(seconds: float) -> str:
    return datetime.fromtimestamp(seconds).astimezone().isoformat(timespec="seconds")


def _rows(report: dict[str, Any]) -> Iterator[str]:
    seen = " to ".join(report[name][:16].replace("T", " ") for name in ("first_seen", "last_seen"))
    yield "{messages:>8} {pictures:>8}  {standing:<9} {score:>5.1f}  ".format_map(report) + seen
    for kind in Source:
        names = [f"{printable(name)} ({count})" for name, count in report[kind].items()]
        more = f" and {len(names) - _SOURCES_SHOWN} more" * (len(names) > _SOURCES_SHOWN)
        if names:
            yield f"    {kind + ':':<10}{', '.join(names[:_SOURCES_SHOWN])}{more}"
