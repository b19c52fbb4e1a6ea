"""The resident OCR engine's two networks.

Both are plain convolutions, sized so that a page costs milliseconds on one core.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from imagespamd.model.layers import Residual, centred, convolution


def _doubled(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0)


class LineFinder(nn.Module):
    """Pixels, in multiples of 32, to two half-size maps: a line's centre (logit), and log2 font size."""

    def __init__(self) -> None:
        super().__init__()
        self.down4 = nn.Sequential(convolution(3, 16, 6, 4), Residual(convolution(16, 16)))
        self.down8 = nn.Sequential(convolution(16, 32, stride=2), Residual(convolution(32, 32)))
        self.down16 = nn.Sequential(convolution(32, 48, stride=2), Residual(convolution(48, 48)))
        self.down32 = nn.Sequential(
            convolution(48, 64, stride=2), Residual(convolution(64, 64)), convolution(64, 48, 1, padding=0)
        )
        self.up16 = convolution(48, 32)
        self.up8 = nn.Sequential(Residual(convolution(32, 32)), convolution(32, 16, 1, padding=0))
        self.up4 = convolution(16, 16)
        self.head = nn.Conv2d(16, 8, 1)

    def forward(self, pixels: Tensor) -> Tensor:
        at4 = self.down4(centred(pixels, self.head.weight))
        at8 = self.down8(at4)
        at16 = self.down16(at8)
        merged = self.up16(at16 + _doubled(self.down32(at16)))
        merged = self.up8(at8 + _doubled(merged))
        merged = self.up4(at4 + _doubled(merged))
        return torch.pixel_shuffle(self.head(merged).contiguous(), 2)


class LineReader(nn.Module):
    """A band of strips to CTC logits: batch x frames x classes, a frame for two columns."""

    def __init__(self, classes: int, width: int = 160) -> None:
        super().__init__()
        self.shapes = nn.Sequential(
            convolution(3, 16, 4, 2),
            convolution(16, 48, stride=2),
            convolution(48, 64, stride=(2, 1)),
            convolution(64, width, (3, 1), padding=0),
        )
        self.context = nn.Sequential(
            *(
                Residual(convolution(width, width, (1, 3), padding=(0, reach), dilation=(1, reach)))
                for reach in (1, 1, 2, 3)
            )
        )
        self.head = nn.Conv2d(width, 2 * classes, 1)
        self.classes = classes

    def forward(self, band: Tensor) -> Tensor:
        logits: Tensor = self.head(self.context(self.shapes(centred(band, self.head.weight))))
        return logits.permute(0, 2, 3, 1).reshape(band.shape[0], -1, self.classes)
