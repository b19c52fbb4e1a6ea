"""Make the networks that need no spam labels: the OCR engine, the picture trunk and the meaning table."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from PIL import Image, ImageOps
from safetensors.torch import load_file
from torch import nn

from imagespamd.errors import SetupError
from imagespamd.extraction.picture import Pixels
from imagespamd.model.senses import Find, Read
from imagespamd.model.trunk import Trunk
from imagespamd.reading.alphabet import ALPHABET
from imagespamd.reading.lines import SIZE_STEPS
from imagespamd.training.corpus import DESKTOP_LITTER
from imagespamd.training.distillation import distil
from imagespamd.training.ocr.fitting import fit_ocr
from imagespamd.training.ocr.phrases import Phrases
from imagespamd.training.ocr.scenes import Studio

TRUNK = "timm/mobilenetv4_conv_small.e2400_r224_in1k"
_LAYER_ORDER = ("conv", "dw_start", "pw_exp", "dw_mid", "pw_proj")  # within one of timm's blocks
PHOTO_SIDE = 1024  # a backdrop is smaller still, and every photo stays in memory


def load_photos(folder: Path) -> list[Pixels]:
    photos = []
    for path in sorted(folder.rglob("[!.]*")):
        if path.is_file() and path.name.lower() not in DESKTOP_LITTER:
            try:
                with Image.open(path) as photo:
                    photo.thumbnail((PHOTO_SIDE, PHOTO_SIDE))
                    pixels = np.asarray(ImageOps.exif_transpose(photo).convert("RGB"))
            except (OSError, Image.DecompressionBombError) as error:
                raise SetupError(f"{path} cannot be read as a photo; take it out of the folder") from error
            if min(pixels.shape[:2]) > 1:
                photos.append(pixels)
    if not photos:
        raise SetupError(f"there are no photos in {folder}; name a folder of photos with no text in them")
    return photos


def pretrain(
    mail: Sequence[str], photos: Sequence[Pixels], steps: int, passages: int, seed: int, cache: Path
) -> dict[str, nn.Module]:
    """Resumes from what an earlier run with the same settings left in `cache`."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    cache.mkdir(parents=True, exist_ok=True)
    trunk = _imagenet_trunk()
    meaning = distil(mail, passages, seed, cache, device)
    studio = Studio(Phrases(text[:1500] for text in mail), photos)
    ocr = fit_ocr(studio, steps, seed, cache / f"ocr-{seed}-{steps}.pt", device).cpu()
    senses = {"look": trunk, "find": Find(ocr["finder"], SIZE_STEPS), "read": Read(ocr["reader"], ALPHABET)}
    return {name: compact(network) for name, network in senses.items()} | {"meaning": meaning}


def _convolutions(network: nn.Module) -> list[nn.Sequential]:
    return [m for m in network.modules() if isinstance(m, nn.Sequential) and isinstance(m[0], nn.Conv2d)]


def compact(network: nn.Module) -> nn.Module:
    """With batch normalisation folded into the convolutions, at half precision."""
    for layers in _convolutions(network.eval()):
        layers[0] = nn.utils.fuse_conv_bn_eval(layers[0], layers[1])  # type: ignore[type-var, arg-type]
        del layers[1]
    return network.half()


def _imagenet_trunk() -> Trunk:
    """timm's weights without timm, which would bring torchvision."""
    weights = load_file(hf_hub_download(TRUNK, "model.safetensors"))
    names = [name.split(".")[:-1] for name in weights if name.startswith("blocks") and "conv." in name]
    names.sort(key=lambda name: (name[1:3], _LAYER_ORDER.index(name[3])))
    pairs = [("conv_stem", "bn1")]
    pairs += [(".".join(name), ".".join([*name[:-1], "bn1" if len(name) == 4 else "bn"])) for name in names]
    trunk = Trunk()
    for layers, prefixes in zip(_convolutions(trunk), pairs, strict=True):
        for layer, prefix in zip(layers, prefixes, strict=False):
            layer.load_state_dict({key: weights[f"{prefix}.{key}"] for key in layer.state_dict()})
    return trunk
