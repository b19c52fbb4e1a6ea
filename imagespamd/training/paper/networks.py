"""The paper's networks. It gives no layer sizes, so these are small enough for one core."""

from dataclasses import dataclass, fields
from itertools import pairwise

import torch
from torch import Tensor, nn

CHANNELS = (3, 16, 32, 64, 64)
FEATURES = CHANNELS[-1]
LOST_TEXT = 0.5  # share of training pictures shown without their words, which are easy to learn by heart
PADDING = 0  # the token that fills out a row of words


@dataclass(frozen=True)
class Branches:
    dictionary: bool = False
    text: bool = False
    image: bool = False  # the image features with the obfuscation classifier, as in the paper's SIF


@dataclass(frozen=True)
class Inputs:
    has_spam_word: Tensor
    tokens: Tensor
    looks_obfuscated: Tensor
    thumbnails: Tensor

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, rows: Tensor) -> "Inputs":
        return Inputs(*(getattr(self, field.name)[rows] for field in fields(self)))


class ImageFeatures(nn.Module):
    """Four convolution, ReLU and max-pool blocks, from bytes in N x height x width x RGB."""

    def __init__(self) -> None:
        super().__init__()
        self.blocks = nn.Sequential()
        for before, after in pairwise(CHANNELS):
            convolution = nn.Conv2d(before, after, 3, padding=1)
            nn.init.kaiming_normal_(convolution.weight)
            # Pooling before ReLU gives the same result for a quarter of the work.
            self.blocks.extend([convolution, nn.MaxPool2d(2), nn.ReLU()])

    def forward(self, pictures: Tensor) -> Tensor:
        if self.training:
            pictures = _vary(pictures)
        maps: Tensor = self.blocks(pictures.permute(0, 3, 1, 2) / 127.5 - 1)
        return (maps.mean(dim=(2, 3)) + maps.amax(dim=(2, 3))) / 2


def obfuscation_classifier() -> nn.Module:
    return nn.Sequential(ImageFeatures(), nn.Linear(FEATURES, 1), nn.Flatten(0))


class Fused(nn.Module):
    """The chosen branches, merged into one vector for a fully connected classifier."""

    def __init__(self, branches: Branches, vocabulary_size: int) -> None:
        super().__init__()
        self.uses_dictionary = branches.dictionary
        self.text = nn.EmbeddingBag(vocabulary_size, FEATURES, padding_idx=PADDING) if branches.text else None
        if self.text:
            nn.init.zeros_(self.text.weight)  # from a random start, a rare word would be loud noise
        self.image = ImageFeatures() if branches.image else None
        width = branches.dictionary + branches.text * FEATURES + branches.image * (FEATURES + 1)
        self.classifier = nn.Sequential(nn.Linear(width, 64), nn.ReLU(), nn.Linear(64, 1), nn.Flatten(0))

    def forward(self, inputs: Inputs) -> Tensor:
        parts = [inputs.has_spam_word[:, None]] if self.uses_dictionary else []
        if self.text:
            lost = torch.rand(len(inputs), 1) < LOST_TEXT * self.training
            parts.append(self.text(inputs.tokens.masked_fill(lost, PADDING)))
        if self.image:
            parts += [self.image(inputs.thumbnails), inputs.looks_obfuscated[:, None]]
        logits: Tensor = self.classifier(torch.cat([part.float() for part in parts], dim=1))
        return logits


def _vary(pictures: Tensor) -> Tensor:
    """Other colours and another layout, as the mailings of one spam template have."""
    pictures = pictures[..., torch.randperm(3)].roll(torch.randint(-16, 17, (2,)).tolist(), dims=(1, 2))
    pictures[: len(pictures) // 4].bitwise_not_()
    return pictures.flip(2) if torch.rand(()) < 0.5 else pictures
