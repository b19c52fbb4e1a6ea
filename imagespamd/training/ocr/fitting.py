"""Fit the line finder and the line reader together, on scenes that are drawn as they are needed."""

import random
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from rich.progress import track as progress
from torch import Tensor, nn
from torch.nn import functional

from imagespamd.extraction.picture import Pixels
from imagespamd.model.ocr import LineFinder, LineReader
from imagespamd.reading.alphabet import ALPHABET
from imagespamd.reading.lines import FRAME_WIDTH, STRIP_GAP, Track, cut_strips, join_strips
from imagespamd.training.ocr.scenes import Scene, Studio

FINDER_BATCH = 6
BANDS = 24
BAND_WIDTH = 768
LEARNING_RATE = 3e-3
CHECKPOINT_STEPS = 250
_CLASSES = {character: number for number, character in enumerate(ALPHABET)}


def new_networks() -> nn.ModuleDict:
    return nn.ModuleDict({"finder": LineFinder(), "reader": LineReader(len(ALPHABET))})


def fit_ocr(studio: Studio, steps: int, seed: int, checkpoint: Path, device: torch.device) -> nn.ModuleDict:
    """Resumes from `checkpoint` where it exists."""
    torch.manual_seed(seed)
    networks = new_networks().to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    kernels = [p for name, p in networks.named_parameters() if p.ndim == 4 and "head" not in name]
    # Muon suits a small budget, but takes only matrices: these share the kernels' storage.
    matrices = [_as_matrix(kernel.detach()) for kernel in kernels]
    others = [p for p in networks.parameters() if all(p is not kernel for kernel in kernels)]
    optimisers = [
        torch.optim.Muon(matrices, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, weight_decay=0, fused=True),
    ]
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, device)
        done = saved["step"]
        for part, state in zip([networks, *optimisers], saved["states"], strict=True):
            part.load_state_dict(state)
    losses = []
    for step in progress(range(done, steps), "Fitting the OCR engine"):
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(
                (step + 1) / 100, 1, 1.6 * (1 - step / steps)
            )
        scenes, bands = _batch(studio, random.Random(f"{seed}-{step}"))
        with torch.autocast(device.type, torch.bfloat16):
            pair = (
                _finder_loss(networks["finder"], scenes, device),
                _reader_loss(networks["reader"], bands, device),
            )
        networks.zero_grad()
        torch.autograd.backward(pair[0] + pair[1])
        for matrix, kernel in zip(matrices, kernels, strict=True):
            matrix.grad = _as_matrix(kernel.grad)
        for optimiser in optimisers:
            optimiser.step()
        losses.append([loss.item() for loss in pair])
        if (step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == steps:
            states = [part.state_dict() for part in (networks, *optimisers)]
            torch.save({"step": step + 1, "states": states}, checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
            print(
                "step {}: finder loss {:.3f}, reader loss {:.3f}".format(step + 1, *np.mean(losses, axis=0))
            )
            losses.clear()
    return networks.eval()  # type: ignore[no-any-return]


def _as_matrix(kernel: Tensor) -> Tensor:
    return kernel.permute(0, 2, 3, 1).view(len(kernel), -1)


def _batch(studio: Studio, rng: random.Random) -> tuple[list[Scene], list[tuple[Pixels, str]]]:
    scenes = [studio.draw(rng) for _ in range(FINDER_BATCH)]
    return scenes, list(islice(_bands(scenes.copy(), studio, rng), BANDS))


def _bands(scenes: list[Scene], studio: Studio, rng: random.Random) -> Iterator[tuple[Pixels, str]]:
    waiting: list[tuple[Pixels, str]] = []
    while True:
        while len(waiting) < 12:
            scene = scenes.pop() if scenes else studio.draw(rng)
            strips = cut_strips(scene.pixels, [_as_traced(track, rng) for _, track in scene.lines])
            found = zip(strips, (text for text, _ in scene.lines), strict=True)
            waiting += [line for line in found if line[0].shape[1] + STRIP_GAP <= BAND_WIDTH]
        room = BAND_WIDTH
        chosen, left_over = [], []
        for strip, text in waiting:
            if strip.shape[1] + STRIP_GAP <= room:
                room -= strip.shape[1] + STRIP_GAP
                chosen.append((strip, text))
            else:
                left_over.append((strip, text))
        waiting = left_over
        yield join_strips([strip for strip, _ in chosen], BAND_WIDTH)[0], "".join(text for _, text in chosen)


def _as_traced(track: Track, rng: random.Random) -> Track:
    """The true track with the errors that the finder makes."""
    points = track.points[[*range(0, len(track.points) - 1, 3), -1]]
    points[:, 1] += np.linspace(rng.gauss(0, 0.05), rng.gauss(0, 0.05), len(points)) * track.size
    points[0, 0] -= rng.uniform(-0.15, 0.3) * track.size
    points[-1, 0] += rng.uniform(-0.15, 0.3) * track.size
    return Track(points, track.size * 2 ** rng.gauss(0, 0.12))


def _finder_loss(finder: nn.Module, scenes: list[Scene], device: torch.device) -> Tensor:
    pixels = torch.from_numpy(np.stack([scene.pixels for scene in scenes])).to(device)
    sizes = torch.from_numpy(np.stack([scene.target for scene in scenes])).to(device)
    logits, guessed_sizes = finder(pixels).float().unbind(1)
    on_line = (sizes > 0).float()
    likelihood = logits.sigmoid()
    dice = 1 - 2 * (likelihood * on_line).sum() / (likelihood.sum() + on_line.sum() + 1)
    size_error = ((guessed_sizes + 4 - sizes).abs() * on_line).sum() / (on_line.sum() + 1)
    loss: Tensor = 2 * functional.binary_cross_entropy_with_logits(logits, on_line) + dice + size_error
    return loss


def _reader_loss(reader: nn.Module, bands: list[tuple[Pixels, str]], device: torch.device) -> Tensor:
    logits = reader(torch.from_numpy(np.stack([band for band, _ in bands])).to(device))
    return functional.ctc_loss(
        logits.float().log_softmax(2).transpose(0, 1),
        torch.tensor([_CLASSES[character] for _, text in bands for character in text], device=device),
        torch.full((len(bands),), BAND_WIDTH // FRAME_WIDTH),
        torch.tensor([len(text) for _, text in bands]),
        zero_infinity=True,
    )
