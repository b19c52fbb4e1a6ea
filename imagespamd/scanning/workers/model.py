"""Holds the model on one device and answers batches. Moves to the CPU when the device fails."""

import os
import pickle
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

from imagespamd.errors import SetupError
from imagespamd.model.bundle import Bundle
from imagespamd.scanning.slates import Slates
from imagespamd.scanning.wire import Answers, Failure, ModelSetup, ModelState
from imagespamd.scanning.workers.channel import Channel, run_worker


class ModelHost:
    _bundle: Bundle
    state: ModelState

    def __init__(self, path: Path | None, device: str) -> None:
        self._path = path
        found = (
            [f"cuda:{index}" for index in range(torch.cuda.device_count())] if device == "auto" else [device]
        )
        device, *others = found or ["cpu"]
        try:
            self._load(device)
        # A build of torch without CUDA raises AssertionError.
        except (SetupError, RuntimeError, AssertionError) as error:
            if device == "cpu":
                raise
            self._load("cpu", f"{device}: {str(error).strip().splitlines()[0]}")
        self.state = replace(self.state, other_devices=tuple(others))

    def answer(self, requests: list[Any]) -> list[bytes | Failure]:
        answers = self._answer(requests)
        failure = next((each for each in answers if isinstance(each, Failure)), None)
        if failure is None or self.state.device == "cpu":
            return answers
        on_device = self._bundle, self.state
        self._load("cpu", f"{self.state.device}: {failure.where}")
        second_try = self._answer(requests)
        if _failures(second_try) >= _failures(answers):  # the request was at fault, not the device
            self._bundle, self.state = on_device
        return second_try

    def _answer(self, requests: list[Any]) -> list[bytes | Failure]:
        try:
            return [pickle.dumps(each, pickle.HIGHEST_PROTOCOL) for each in self._bundle.answer(requests)]
        except Exception as error:
            if len(requests) == 1:
                return [Failure.of(error)]
        # Singly, so that one bad request, or a batch too large for the device, costs no other message.
        return [self._answer([request])[0] for request in requests]

    def _load(self, device: str, device_fault: str | None = None) -> None:
        self._bundle = bundle = Bundle.load(self._path, device)
        bundle.warm()
        self.state = ModelState(bundle.version, bundle.digest, device, (), device_fault, bundle.look_digest)


def _failures(answers: list[bytes | Failure]) -> int:
    return sum(isinstance(each, Failure) for each in answers)


def _as_file(content: bytes) -> Path:
    path = Path(f"/proc/self/fd/{os.memfd_create('model')}")
    path.write_bytes(content)
    return path


def work(channel: Channel, setup: ModelSetup) -> None:
    host = ModelHost(setup.path if setup.content is None else _as_file(setup.content), setup.device)
    slates = Slates(setup.slates)
    channel.announce_ready(host.state)
    while True:
        answers = host.answer([slates.unpack(parcel) for parcel in channel.receive()])
        channel.send(Answers(answers, host.state))


if __name__ == "__main__":
    run_worker(work)
