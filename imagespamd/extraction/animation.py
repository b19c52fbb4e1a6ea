"""Picks what stays on screen from an animation. Pillow composites the frames."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from imagespamd.extraction.contents import Gap
from imagespamd.extraction.flattening import flattened
from imagespamd.extraction.limits import MAX_ANIMATION_PIXELS, MAX_FRAMES, MAX_PIXELS, MAX_SCENES
from imagespamd.extraction.picture import Pixels

_LEGIBLE_MS = 700
_LEGIBLE_SHARE = 0.3  # of a short loop
_FOREVER_MS = 60_000
_FLICKER_MS = 100
_FLICKER_FRAMES = 8
_ALIKE = 24  # the most that any cell of two thumbnails may differ
_HELD_PIXELS = 60_000_000  # in all the frames kept at once


@dataclass
class _Scene:
    """Frames that look alike, and the one of them that is shown longest."""

    thumbnail: Pixels
    frame: Image.Image
    number: int
    longest: float
    total: float


def lasting_frames(image: Image.Image) -> Iterator[tuple[str, Image.Image] | Gap]:
    """Each frame that is shown long enough to be read, longest first, with its place."""
    scenes: list[_Scene] = []
    flicker: list[Image.Image] = []
    loop_time, frames, pixels = 0.0, 0, 0
    current = None
    plays = image.info.get("loop", 1)  # 0 is for ever
    while _advance(image, frames):
        area = image.width * image.height
        pixels += area
        if frames == MAX_FRAMES or pixels > MAX_ANIMATION_PIXELS or area > MAX_PIXELS:
            yield Gap("frame-limit")
            current = None
            break
        frames += 1
        duration = _duration(image)
        loop_time += duration
        current = _note(scenes, image, frames, duration)
        if duration <= _FLICKER_MS and len(flicker) == frames - 1 < _FLICKER_FRAMES and pixels < _HELD_PIXELS:
            flicker.append(image.copy())
        if len(scenes) > max(1, min(MAX_SCENES + 1, _HELD_PIXELS // area)):
            dropped = min((scene for scene in scenes if scene is not current), key=lambda scene: scene.total)
            scenes = [scene for scene in scenes if scene is not dropped]
            if dropped.longest >= _LEGIBLE_MS:
                yield Gap("frame-limit")
    is_steady = max(scene.total for scene in scenes) >= 0.6 * loop_time
    if current and plays:
        current.total += _FOREVER_MS
    scenes.sort(key=lambda scene: scene.total, reverse=True)
    repeats = plays != 1  # a loop that ends may first run for hours
    for rank, scene in enumerate(scenes):
        if not rank or scene.total >= _LEGIBLE_MS or (repeats and scene.total >= _LEGIBLE_SHARE * loop_time):
            yield f"frame {scene.number}", scene.frame
    if repeats and len(flicker) == frames and not is_steady:
        yield "frames blended", _blend(flicker)


def _advance(image: Image.Image, index: int) -> bool:
    """A damaged frame ends the animation, as it does in a browser."""
    try:
        image.seek(index)
        if image.width * image.height <= MAX_PIXELS:
            image.load()
    except (EOFError, OSError, ValueError, SyntaxError, IndexError, struct.error):
        if not index:
            raise
        return False
    return True


def _duration(image: Image.Image) -> float:
    if image.info.get("default_image") and image.tell() == 0:
        return _LEGIBLE_MS  # outside the animation, but all that a client without APNG shows
    duration = float(image.info.get("duration") or 0)
    return duration if duration > 10 else 100  # as browsers do


def _note(scenes: list[_Scene], image: Image.Image, number: int, duration: float) -> _Scene:
    sample = flattened(image.resize((192, 192), Image.Resampling.NEAREST))
    thumbnail = np.asarray(cv2.resize(sample, (48, 48), interpolation=cv2.INTER_AREA), np.uint8)
    for scene in scenes:
        if cv2.norm(scene.thumbnail, thumbnail, cv2.NORM_INF) <= _ALIKE:
            scene.total += duration
            if duration >= scene.longest:
                scene.frame, scene.number, scene.longest = image.copy(), number, duration
            return scene
    scenes.append(_Scene(thumbnail, image.copy(), number, duration, duration))
    return scenes[-1]


def _blend(frames: list[Image.Image]) -> Image.Image:
    """What the eye makes of frames that each flash a part of the picture."""
    total = sum(flattened(frame).astype(np.uint16) for frame in frames if frame.size == frames[0].size)
    return Image.fromarray(cv2.normalize(np.asarray(total), np.empty(0), 0, 255, cv2.NORM_MINMAX, cv2.CV_8U))
