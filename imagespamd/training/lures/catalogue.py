"""Loads the wording files. Raises ValueError on broken notation or a template named twice.

A language is `wording/<lang>.yaml` together with any `wording/<lang>-<topic>.yaml`; `shared.yaml` gives the
pools that a language does not define. The keys:

    correspondence  true if it defines the pools that `shared-correspondence.yaml` needs, and takes its pages
    share           how often the language is drawn, against the others
    locales         pairs of a locale and a currency, for names, addresses, dates and amounts
    drawable        false if the script cannot be drawn
    pools           name: entries, one a line or between bars; a language's files add to each other's pools
    spam, ham       kind/name@pool: template; the pool, if given, supplies the brand

Templates and entries are in the notation of `grammar`. Once expanded, a line is a paragraph unless it starts
with a mark: `#` headline, `=` table row with `;` between cells, `>` button, `@` QR payload, `_` footer.
`?` before any of these drops the line half of the time, and ` ~ ` starts a new line.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from imagespamd.training.lures.grammar import Phrase, parse

WORDING = Path(__file__).with_name("wording")

Pools = dict[str, tuple[Phrase, ...]]


@dataclass(frozen=True)
class Template:
    id: str
    spam: bool
    kind: str
    brands: str
    lines: tuple[tuple[Phrase, ...], ...]


@dataclass(frozen=True)
class Language:
    code: str
    share: float
    locales: list[list[str]]
    drawable: bool
    pools: Pools
    spam: tuple[Template, ...]
    ham: tuple[Template, ...]


@cache
def languages() -> dict[str, Language]:
    files: dict[str, list[dict[str, Any]]] = {}
    for path in sorted(WORDING.glob("*.yaml")):
        content = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        files.setdefault(path.stem.partition("-")[0], []).append(content)
    shared = files.pop("shared")
    return {code: _language(code, parts, shared) for code, parts in files.items()}


def _language(code: str, files: list[dict[str, Any]], shared: list[dict[str, Any]]) -> Language:
    (main,) = (file for file in files if "locales" in file)
    borrowed = shared if any(file.get("correspondence") for file in files) else []
    return Language(
        code=code,
        share=main["share"],
        locales=main["locales"],
        drawable=main.get("drawable", True),
        pools=_pools(shared) | _pools(files),
        spam=_templates(code, "spam", files),
        ham=_templates(code, "ham", files + borrowed),
    )


def _pools(files: list[dict[str, Any]]) -> Pools:
    pools: Pools = {}
    for file in files:
        for name, source in file.get("pools", {}).items():
            pools[name] = pools.get(name, ()) + parse("|".join(source.splitlines()))
    return pools


def _templates(code: str, label: str, files: list[dict[str, Any]]) -> tuple[Template, ...]:
    templates: dict[str, Template] = {}
    for file in files:
        for key, source in file.get(label, {}).items():
            name, _, brands = key.partition("@")
            if name in templates:
                raise ValueError(f"two templates are named {code}/{name}")
            lines = tuple(parse(line) for line in source.splitlines())
            kind = name.partition("/")[0]
            templates[name] = Template(f"{code}/{name}", label == "spam", kind, brands, lines)
    return tuple(templates.values())
