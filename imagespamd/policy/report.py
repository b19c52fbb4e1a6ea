"""The JSON object of `scan --json` and `POST /scan`."""

from typing import Any

from imagespamd.config import Settings
from imagespamd.policy.decision import Decision, decide
from imagespamd.scanning.verdict import PictureEvidence, Verdict


def as_json(verdict: Verdict, settings: Settings) -> dict[str, Any]:
    """For a message with no envelope."""
    return describe(verdict, decide(verdict, settings))


def describe(verdict: Verdict, decision: Decision) -> dict[str, Any]:
    return {
        "spam": decision.spam,
        "score": verdict.score,
        "required": decision.required,
        "probability": verdict.probability,
        "action": decision.action,
        "dry_run": decision.dry_run,
        "status": verdict.status,
        "gaps": list(verdict.gaps),
        "tests": dict(verdict.tests),
        "remote_images": verdict.remote_images,
        "pictures": [_picture(picture) for picture in verdict.pictures],
    }


def _picture(picture: PictureEvidence) -> dict[str, Any]:
    return {
        "origin": picture.origin,
        "width": picture.width,
        "height": picture.height,
        "score": picture.score,
        "probability": picture.probability,
        "tests": dict(picture.tests),
        "text": picture.text,
        "read_by": picture.read_by,
        "qr_payloads": list(picture.qr_payloads),
        "links": list(picture.links),
        "reasons": list(picture.reasons),
        "marks": [
            {"label": mark.label, "corners": [list(corner) for corner in mark.corners]}
            for mark in picture.marks
        ],
    }
