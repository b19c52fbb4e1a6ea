"""The networks that take pixels, with outputs packed small for the trip back to a reader.

They are fitted without spam labels, so `train` carries them over from an existing bundle.
"""

import torch
from torch import Tensor, nn


class Find(nn.Module):
    def __init__(self, finder: nn.Module, size_steps: int) -> None:
        super().__init__()
        self.finder, self.size_steps = finder, size_steps

    def forward(self, pixels: Tensor) -> Tensor:
        maps: Tensor = self.finder(pixels).float()
        maps[:, 0].sigmoid_().mul_(255)
        maps[:, 1].add_(4).mul_(self.size_steps).add_(0.5).clamp_(0, 255)
        return maps.to(torch.uint8)


class Read(nn.Module):
    code_points: Tensor

    def __init__(self, reader: nn.Module, alphabet: str) -> None:
        super().__init__()
        self.reader = reader
        self.register_buffer("code_points", torch.tensor([ord(character) for character in alphabet]))

    def forward(self, band: Tensor) -> Tensor:
        certainty, best = self.reader(band).float().softmax(2).max(2)
        return torch.stack([self.code_points[best], (certainty * 255).long()], 1).int()
