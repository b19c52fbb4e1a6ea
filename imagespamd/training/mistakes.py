"""One self-contained page of the worst mistakes. Text from mail stays text, and pictures are re-encoded."""

import base64
import io
from collections.abc import Callable, Sequence
from html import escape

from PIL import Image

from imagespamd.extraction.picture import Pixels
from imagespamd.training.figures import TAG_POINTS
from imagespamd.training.results import Result

SHOWN = 30  # of each label
LONGEST_SIDE = 900
LONGEST_TEXT = 2000
HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Worst mistakes</title>
<style>
body { font: 15px/1.4 system-ui, sans-serif; margin: 2rem; color: #1c1c1c; background: #f4f4f2 }
section { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr)) }
article { background: white; padding: 1rem; border: 1px solid #ccc; overflow-wrap: anywhere }
img { display: block; width: 100%; height: 20rem; object-fit: scale-down; background: #e4e4e0 }
h3, p, ul { margin: .5rem 0 } small { color: #555 } pre { white-space: pre-wrap }
</style>
<h1>Worst mistakes</h1>
"""


def worst_mistakes(results: Sequence[Result], label: str) -> list[Result]:
    """Those wrong at 5 points, worst first, and only the worst of each group."""
    wrong = [
        each
        for each in results
        if each.sample.label == label and (each.counted_score >= TAG_POINTS) != (label == "spam")
    ]
    worst: dict[str, Result] = {}
    for each in sorted(wrong, key=lambda each: each.score, reverse=label == "ham"):
        worst.setdefault(each.sample.group, each)
    return list(worst.values())


def mistakes_page(results: Sequence[Result], picture_of: Callable[[Result], Pixels | None], note: str) -> str:
    if 0 < len(others := [each for each in results if each.sample.split != "test"]) < len(results):
        # This page guides the next model, and a model mended by test pictures is no longer tested by them.
        results, note = others, f"{note} The test split is left out."
    parts = [HEAD, f"<p>Wrong at {TAG_POINTS:g} points, worst first, one picture a group. {escape(note)}</p>"]
    for label, title in (("ham", "Legitimate pictures flagged"), ("spam", "Spam missed")):
        mistakes = worst_mistakes(results, label)
        shown = mistakes[:SHOWN]
        count = f"{len(shown)} of {len(mistakes)} groups" if mistakes else "none"
        cards = (_card(each, picture_of(each)) for each in shown)
        parts += [f"<h2>{title}: {count}</h2>", "<section>", *cards, "</section>"]
    return "\n".join(parts)


def _card(result: Result, pixels: Pixels | None) -> str:
    sample = result.sample
    facts = (sample.kind, result.variant, result.status, sample.source, sample.split, sample.lang)
    parts = [
        "<p>No picture could be decoded.</p>" if pixels is None else _image(pixels),
        f"<h3>{result.score:.1f} points</h3>",
        f"<p>{escape(' · '.join(filter(None, facts)))}<br><small>{escape(str(sample.path))}</small></p>",
    ]
    if result.reasons:
        parts += ["<ul>", *(f"<li>{escape(reason)}</li>" for reason in result.reasons), "</ul>"]
    if result.text:
        parts.append(
            f"<details><summary>Text</summary><pre>{escape(result.text[:LONGEST_TEXT])}</pre></details>"
        )
    return f"<article>{''.join(parts)}</article>"


def _image(pixels: Pixels) -> str:
    image, file = Image.fromarray(pixels), io.BytesIO()
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    image.save(file, "JPEG", quality=80)
    return (
        f'<img alt="The picture" src="data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}">'
    )
