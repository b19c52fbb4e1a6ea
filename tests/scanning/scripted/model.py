"""The real model program, on a text file for a model and with as many GPUs as SCRIPT_GPUS says.

It answers with the model's name, its device and the batch's size. A word acts here with `model:`, or
with `gpu:` only on a GPU.
"""

import os
import sys
from dataclasses import dataclass
from types import SimpleNamespace

from imagespamd.errors import SetupError
from tests.scanning.scripted.acts import act

GPUS = int(os.environ.get("SCRIPT_GPUS", 0))


@dataclass
class Bundle:
    version: str
    digest: str
    device: str
    look_digest = ""

    @classmethod
    def load(cls, path, device):
        name = path.read_text() if path else "shipped"
        if name == "broken":
            raise SetupError(f"{path} is not a model")
        if device != "cpu" and not GPUS:
            raise RuntimeError("No CUDA GPUs are available")
        return cls(name, name, device)

    def warm(self):
        pass

    def answer(self, words):
        for word in words:
            place, _, deed = word.partition(":")
            if place == "model" or (place == "gpu" and self.device != "cpu"):
                act(deed)
        return [f"{self.version} {self.device} {len(words)}"] * len(words)


sys.modules["torch"] = SimpleNamespace(cuda=SimpleNamespace(device_count=lambda: GPUS))
sys.modules["imagespamd.model.bundle"] = SimpleNamespace(Bundle=Bundle)

from imagespamd.scanning.workers import channel, model  # noqa: E402

channel.run_worker(model.work)
