"""Building blocks of the convolutional networks."""

from torch import Tensor, nn

Pair = int | tuple[int, int]


def convolution(
    inputs: int,
    outputs: int,
    kernel: Pair = 3,
    stride: Pair = 1,
    padding: Pair = 1,
    dilation: Pair = 1,
    groups: int = 1,
    activate: bool = True,
) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, padding, dilation, groups, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True) if activate else nn.Identity(),
    )


class Residual(nn.Module):
    def __init__(self, *layers: nn.Module) -> None:
        super().__init__()
        self.layers = nn.Sequential(*layers)

    def forward(self, features: Tensor) -> Tensor:
        change: Tensor = self.layers(features)
        return features + change


def centred(pixels: Tensor, like: Tensor) -> Tensor:
    """A batch of height x width x RGB bytes as channels-last numbers around zero."""
    return pixels.permute(0, 3, 1, 2).to(like.dtype).sub_(128.0).mul_(1 / 64)
