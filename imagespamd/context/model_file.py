"""The context model on disk: a zip of one JSON description and two tables of bytes. It runs no code.

`load_context_model` raises SetupError for a file that is missing, damaged or of a later format.
"""

import json
import math
import zipfile
from dataclasses import dataclass
from pathlib import Path

from imagespamd.context.curves import Curve, Unit
from imagespamd.context.network import INPUTS, Network
from imagespamd.errors import SetupError
from imagespamd.shipped import MODELS

FORMAT = 1
SLOTS = 2**19
SHIPPED = MODELS / "context.zip"


@dataclass(frozen=True)
class Wording:
    """A linear text classifier over hashed terms. Both tables hold a byte a slot."""

    emphasis: bytes  # unsigned: how telling a term is, and 0 for an unknown one
    weights: bytes  # signed
    gain: float
    bias: float


@dataclass(frozen=True)
class ContextModel:
    version: str
    wording: Wording  # scores 0 where ordinary mail from unseen sources ends
    network: Network


def save_context_model(path: Path, model: ContextModel) -> None:
    wording = model.wording
    description = {
        "format": FORMAT,
        "version": model.version,
        "wording": {"gain": wording.gain, "bias": wording.bias},
        "curves": {test: {"skip": curve.skip, "units": curve.units} for test, curve in model.network.items()},
    }
    members = {"context.json": json.dumps(description, indent=1).encode()}
    # Replaced whole, so that a reload never meets half a file. Undated, so that equal models are equal files.
    with zipfile.ZipFile(path.with_suffix(".new"), "w") as archive:
        for name, content in (members | {"emphasis": wording.emphasis, "weights": wording.weights}).items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    path.with_suffix(".new").replace(path)


def load_context_model(path: Path | None) -> ContextModel:
    path = path or SHIPPED
    mend = "set context.model to a file from `imagespamd train-context`, or unset it for the shipped one"
    try:
        with zipfile.ZipFile(path) as archive:
            return _read(archive)
    except SetupError:
        raise
    except OSError as error:
        raise SetupError(f"cannot read the context model {path}: {error.strerror}; {mend}") from error
    except Exception as error:
        raise SetupError(f"{path} is damaged or is not a context model; {mend}") from error


def _read(archive: zipfile.ZipFile) -> ContextModel:
    stated = json.loads(archive.read("context.json"))
    if stated["format"] > FORMAT:
        raise SetupError(f"the context model has format {stated['format']}, from a later imagespamd: upgrade")
    scale = (_number(stated["wording"][name]) for name in ("gain", "bias"))
    wording = Wording(archive.read("emphasis"), archive.read("weights"), *scale)
    network = {
        test: Curve(_number(curve["skip"]), tuple(Unit(*map(_number, unit)) for unit in curve["units"]))
        for test, curve in stated["curves"].items()
    }
    if not (len(wording.emphasis) == len(wording.weights) == SLOTS and network.keys() <= INPUTS.keys()):
        raise ValueError
    return ContextModel(str(stated["version"]), wording, network)


def _number(value: float) -> float:
    if not math.isfinite(value):
        raise ValueError
    return float(value)
