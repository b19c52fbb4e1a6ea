"""One training loop for every network of the experiment. The epoch is chosen on `val`."""

import copy
import math
from dataclasses import dataclass
from typing import Generic, TypeVar

import torch
from torch import Tensor, nn

from imagespamd.training.paper.networks import Inputs

BATCH_SIZE = 32
LEARNING_RATE = 3e-3

Batch = TypeVar("Batch", Inputs, Tensor)


@dataclass(frozen=True)
class Labelled(Generic[Batch]):
    inputs: Batch
    targets: Tensor  # bool


def fit(network: nn.Module, train: Labelled[Batch], val: Labelled[Batch], epochs: int) -> None:
    """Leaves the network with the weights of the epoch that had the lowest loss on `val`."""
    optimiser = torch.optim.AdamW(network.parameters(), fused=True)
    steps = epochs * math.ceil(len(train.targets) / BATCH_SIZE)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, total_steps=steps)
    balanced_loss = nn.BCEWithLogitsLoss(pos_weight=(~train.targets).sum() / train.targets.sum())
    lowest, best = math.inf, network.state_dict()
    for _ in range(epochs):
        network.train()
        for rows in torch.split(torch.randperm(len(train.targets)), BATCH_SIZE):
            optimiser.zero_grad()
            balanced_loss(_forward(network, train.inputs[rows]), train.targets[rows].float()).backward()
            optimiser.step()
            schedule.step()
        if (loss := float(balanced_loss(predict(network, val.inputs), val.targets.float()))) < lowest:
            lowest, best = loss, copy.deepcopy(network.state_dict())
    network.load_state_dict(best)


def predict(network: nn.Module, inputs: Inputs | Tensor) -> Tensor:
    """Log-odds."""
    network.eval()
    with torch.no_grad():
        batches = torch.split(torch.arange(len(inputs)), BATCH_SIZE)
        return torch.cat([_forward(network, inputs[rows]) for rows in batches])


def _forward(network: nn.Module, inputs: Inputs | Tensor) -> Tensor:
    # Where the CPU has no bfloat16 instructions, emulating them is slower than float32.
    with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
        logits: Tensor = network(inputs)
    return logits.float()
