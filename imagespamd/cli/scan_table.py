"""Results for a terminal, a row at a time. Text from mail and file names is only ever shown as text."""

from collections.abc import Iterator
from typing import Any

import typer

HEADING = f"{'RESULT':<10} {'SCORE':>6}  {'ACTION':<10}  INPUT"
_COLOURS = {"spam": "red", "clean": "green"}
_INDENT = " " * 4
_LONGEST_LINE = 300


def printable(text: str) -> str:
    """With control characters, line breaks and direction overrides spelt out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def result_of(report: dict[str, Any]) -> str:
    return "spam" if report["spam"] else "clean" if report["status"] == "scanned" else str(report["status"])


def rows(report: dict[str, Any]) -> Iterator[str]:
    """`report` is the object of `scan --json`."""
    result = result_of(report)
    cell = typer.style(f"{result:<10}", _COLOURS.get(result, "yellow"), bold=True)
    yield f"{cell} {report['score']:>6.1f}  {report['action']:<10}  {printable(report['path'])}"
    for detail in _details(report):
        yield _INDENT + printable(detail[:_LONGEST_LINE])


def _details(report: dict[str, Any]) -> Iterator[str]:
    if report["tests"]:
        yield "tests: " + " ".join(f"{name}={points:g}" for name, points in report["tests"].items())
    if report["gaps"]:
        yield "not looked at in full: " + ", ".join(report["gaps"])
    if report["remote_images"]:
        yield f"remote images, not fetched: {report['remote_images']}"
    if not report["pictures"] and not report["gaps"]:
        yield "no pictures"
    for picture in report["pictures"]:
        reading = f"read by {picture['read_by']}" if picture["read_by"] else "not read"
        size = f"{picture['width']}x{picture['height']}"
        yield f"{picture['score']:5.1f}  {picture['origin']} ({size}, {reading})"
        yield from (f"       {reason}" for reason in picture["reasons"])
        yield from (f"       QR code: {payload}" for payload in picture["qr_payloads"])
        if "marked" in picture:
            yield f"       marked in {picture['marked']}"
