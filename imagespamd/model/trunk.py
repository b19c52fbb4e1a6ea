"""MobileNetV4-Conv-Small (Qin et al. 2024), pooled at three depths: texture, layout and subject."""

import torch
from torch import Tensor, nn

from imagespamd.model.layers import Residual, centred, convolution

FEATURES = 64 + 96 + 960
# Each block: first and middle depthwise kernels (0 for none), hidden and output channels.
MIDDLE_BLOCKS = ((5, 5, 192, 96), *[(0, 3, 192, 96)] * 4, (3, 0, 384, 96))
LAST_BLOCKS = (
    (3, 3, 576, 128),
    (5, 5, 512, 128),
    (0, 5, 512, 128),
    (0, 5, 384, 128),
    *[(0, 3, 512, 128)] * 2,
)


def _stage(inputs: int, blocks: tuple[tuple[int, int, int, int], ...]) -> nn.Sequential:
    stage = nn.Sequential()
    for number, (first, middle, hidden, outputs) in enumerate(blocks):
        layers = []
        if first:
            layers.append(convolution(inputs, inputs, first, 1, first // 2, groups=inputs, activate=False))
        layers.append(convolution(inputs, hidden, 1, padding=0))
        if middle:
            layers.append(convolution(hidden, hidden, middle, 1 if number else 2, middle // 2, groups=hidden))
        layers.append(convolution(hidden, outputs, 1, padding=0, activate=False))
        stage.append(Residual(*layers) if number else nn.Sequential(*layers))
        inputs = outputs
    return stage


class Trunk(nn.Module):
    levels: Tensor

    def __init__(self) -> None:
        super().__init__()
        # ImageNet's channel means and deviations, as a gain and an offset on `centred` pixels.
        mean, deviation = torch.tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]]).view(2, 3, 1, 1)
        self.register_buffer("levels", torch.stack([64 / 255 / deviation, (128 / 255 - mean) / deviation]))
        self.first = nn.Sequential(
            convolution(3, 32, stride=2),
            convolution(32, 32, stride=2),
            convolution(32, 32, 1, padding=0),
            convolution(32, 96, stride=2),
            convolution(96, 64, 1, padding=0),
        )
        self.middle = _stage(64, MIDDLE_BLOCKS)
        self.last = nn.Sequential(_stage(96, LAST_BLOCKS), convolution(128, 960, 1, padding=0))

    def forward(self, thumbnails: Tensor) -> Tensor:
        first = self.first(centred(thumbnails, self.levels).mul_(self.levels[0]).add_(self.levels[1]))
        middle = self.middle(first)
        return torch.cat([first.mean((2, 3)), middle.mean((2, 3)), self.last(middle).mean((2, 3))], 1).float()
