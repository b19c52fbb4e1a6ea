"""One versioned TorchScript file that holds every network and describes itself. All of `torch.jit` is here.

`Bundle.load` raises SetupError for a file that is missing, damaged or of a later format.
"""

import hashlib
import io
import json
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn

from imagespamd.errors import SetupError
from imagespamd.model.exchange import Array, Fuse, Judgement, Request, Sense
from imagespamd.model.trunk import FEATURES
from imagespamd.shipped import MODELS

FORMAT = 1
DESCRIPTION = "imagespamd.json"
SENSES = ("look", "find", "read")
_NOT_LOOKED_AT = np.full(FEATURES, np.nan, np.float32)
SHIPPED = MODELS / "imagespamd.pt"

warnings.filterwarnings("ignore", ".*torch.jit.*(deprecated|not supported)")


@dataclass(frozen=True)
class Description:
    version: str
    tests: Sequence[str] = ()  # the name of each input of the final classifier
    cues: Sequence[str] = ()
    kinds: Sequence[str] = ()
    format: int = FORMAT


def save_networks(path: Path, networks: Mapping[str, nn.Module], description: Description) -> None:
    file = io.BytesIO()
    scripted = torch.jit.script(nn.ModuleDict(networks).eval())
    torch.jit.save(scripted, file, {DESCRIPTION: json.dumps(asdict(description))})
    # Replaced whole, so that a reload never meets half a file.
    path.with_suffix(".new").write_bytes(file.getvalue())
    path.with_suffix(".new").replace(path)


def load_networks(path: Path | None) -> tuple[dict[str, Any], Description, str]:
    """The networks as they are stored, their description and the file's digest."""
    path = path or SHIPPED
    mend = "set model.path to a bundle from `imagespamd train`, or unset it for the shipped one"
    try:
        content = path.read_bytes()
    except OSError as error:
        raise SetupError(f"cannot read the model {path}: {error.strerror}; {mend}") from error
    try:
        # torch does not check the archive's checksums, and would run damaged weights.
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = {Path(name).name: archive.read(name) for name in archive.namelist()}
        stated = json.loads(members[DESCRIPTION])
        if stated["format"] > FORMAT:
            raise SetupError(f"the model has format {stated['format']}, from a later imagespamd: upgrade")
        networks = torch.jit.load(io.BytesIO(content), "cpu")  # type: ignore[no-untyped-call]
    except SetupError:
        raise
    except Exception as error:
        raise SetupError(f"the model {path} is damaged or is not an imagespamd bundle; {mend}") from error
    return dict(networks.named_children()), Description(**stated), hashlib.sha256(content).hexdigest()


def _fastest_precision(device: torch.device) -> torch.dtype:
    if device.type == "cuda":
        return torch.float16
    # Emulated bfloat16 is slower than float32.
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


class Bundle:
    def __init__(self, networks: dict[str, Any], description: Description, digest: str, device: str) -> None:
        self.description, self.version, self.digest = description, description.version, digest
        # Embeddings stay comparable between bundles that share this network.
        weights = (
            each.cpu().contiguous().numpy().tobytes() for each in networks["look"].state_dict().values()
        )
        self.look_digest = hashlib.sha256(b"".join(weights)).hexdigest()
        self.device = torch.device(device)
        self.precision = _fastest_precision(self.device)
        self._senses = {
            name: torch.jit.freeze(
                networks[name].to(self.device, self.precision, memory_format=torch.channels_last).eval()
            )
            for name in SENSES
        }
        self._fuse = torch.jit.freeze(networks["fuse"].to(self.device).eval()) if "fuse" in networks else None

    @classmethod
    def load(cls, path: Path | None, device: str = "cpu") -> "Bundle":
        torch.set_num_threads(1)  # cores are shared out between processes
        networks, description, digest = load_networks(path)
        if "fuse" not in networks:
            raise SetupError("the model is only pretrained; finish it with `imagespamd train --base`")
        return cls(networks, description, digest, device)

    def warm(self) -> None:
        """Run everything once, so that a broken device shows at start and the first message is not slow."""
        pixels = np.zeros((160, 160, 3), np.uint8)
        calls = Sense("look", pixels), Sense("find", pixels), Sense("read", pixels[:24])
        looks, *_ = self.ask(calls)
        for terms in (9, 0):  # a device has other kernels for empty tensors
            self.ask((Fuse(looks, np.arange(terms, dtype=np.uint32), frozenset()),))

    def ask(self, request: Request) -> list[Any]:
        """An `Ask` for callers in this process."""
        return self.answer([request])[0]

    def answer(self, requests: Sequence[Request]) -> list[list[Any]]:
        """Calls of one network and shape run as one batch, whichever messages they come from."""
        batches: dict[object, list[Any]] = defaultdict(list)
        for call in (call for request in requests for call in request):
            batches[(call.network, call.pixels.shape) if isinstance(call, Sense) else None].append(call)
        answers: dict[int, Array | Judgement] = {}
        # The profiling executor would specialise again for each new shape, and gain nothing.
        with torch.inference_mode(), torch.jit.optimized_execution(False):  # type: ignore[attr-defined]
            for key, calls in batches.items():
                answers.update(
                    zip(map(id, calls), self._sense(calls) if key else self._judge(calls), strict=True)
                )
        return [[answers[id(call)] for call in request] for request in requests]

    def _on_device(self, array: Array) -> torch.Tensor:
        return torch.from_numpy(array).to(self.device)

    def _sense(self, calls: list[Sense]) -> list[Array]:
        batch = self._on_device(np.stack([call.pixels for call in calls]))
        return list(self._senses[calls[0].network](batch).cpu().numpy())

    def _judge(self, calls: list[Fuse]) -> list[Judgement]:
        assert self._fuse is not None
        counts = np.array([len(call.terms) for call in calls])
        inputs = (
            np.stack([_NOT_LOOKED_AT if call.looks is None else call.looks for call in calls]),
            np.concatenate([call.terms for call in calls]).astype(np.int64),
            counts,
            np.array([[cue in call.cues for cue in self.description.cues] for call in calls], np.float32),
        )
        points, kinds, shares = (output.cpu().numpy() for output in self._fuse(*map(self._on_device, inputs)))
        judgements = []
        for row, kind, term_shares in zip(points, kinds, np.split(shares, counts.cumsum()[:-1]), strict=True):
            by_test: dict[str, float] = defaultdict(float)
            for test, value in zip(self.description.tests, row.tolist(), strict=True):
                by_test[test] += value
            judgements.append(Judgement(dict(by_test), self.description.kinds[kind], term_shares))
        return judgements
