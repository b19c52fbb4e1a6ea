"""The files that an evaluation leaves: the report, the plots and the page of mistakes."""

from collections.abc import Sequence
from pathlib import Path

from imagespamd.context.network import Network
from imagespamd.training.contributions import draw_contributions
from imagespamd.training.curve import draw_curve
from imagespamd.training.mistakes import mistakes_page
from imagespamd.training.report import markdown_report
from imagespamd.training.results import Result
from imagespamd.training.sample_pictures import pixels_of


def write_report(
    folder: Path, results: Sequence[Result], subject: str, seed: int | None, costs: str, network: Network
) -> str:
    """Writes report.md with `costs` as its last section, curve.png, contributions.png and mistakes.html.

    Returns the first. `seed` is the one that altered the pictures, or None where that was done elsewhere.
    """
    markdown = markdown_report(results, subject) + (costs and f"\n{costs}")
    (folder / "curve.png").unlink(missing_ok=True)
    if curve := draw_curve(results):
        curve.savefig(folder / "curve.png")
        markdown += "\n![Spam caught against legitimate pictures flagged](curve.png)\n"
    draw_contributions(network, results).savefig(folder / "contributions.png")
    markdown += "\n![The points that each input of the score gives](contributions.png)\n"
    if seed is None:
        note = "Each file's first picture is shown unaltered."
        page = mistakes_page(results, lambda each: pixels_of(each.sample, "clean", 0), note)
    else:
        note = "Each file's first picture is shown as it was scanned."
        page = mistakes_page(results, lambda each: pixels_of(each.sample, each.variant, seed), note)
    (folder / "mistakes.html").write_text(page, encoding="utf-8", errors="replace")
    (folder / "report.md").write_text(markdown, encoding="utf-8", errors="replace")
    return markdown
