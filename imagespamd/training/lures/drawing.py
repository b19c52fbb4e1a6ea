"""Draws a page in a plain, generic layout. Raises ValueError for a page that is text only.

Every word of `Page.text` is drawn, in that order; the picture grows to hold them.
"""

import random

import cv2
import numpy as np
import zxingcpp
from PIL import Image, ImageDraw

from imagespamd.training.lures.page import Page
from imagespamd.training.lures.style import Colour, Style, choose_colour, choose_style
from imagespamd.training.lures.typesetting import Face, Pixels

Box = tuple[int, int, int, int]
CELL_PADDING = 6


def draw(page: Page, rng: random.Random) -> Pixels:
    """An RGB picture of the page."""
    if not page.drawable:
        raise ValueError(f"pages in {page.lang} are text only")
    style = choose_style(rng)
    sheet = _Sheet(style)
    sheet.masthead(page.brand)
    sheet.paragraph(page.headline, style.large, rng.choice((style.ink, style.accent)))
    for index, paragraph in enumerate((*page.paragraphs, "")):
        if index == page.rows_at:
            sheet.table(page.rows)
        stressed = len(paragraph) < 120 and rng.random() < 0.15
        sheet.paragraph(paragraph, *((style.bold, style.accent) if stressed else (style.body, style.ink)))
    if page.qr:
        sheet.qr_code(page.qr, rng.randint(3, 6))
    if page.button:
        sheet.button(page.button)
    sheet.paragraph(page.footer, style.small, style.ink)
    picture = sheet.paint(rng)
    finish = FINISHES.get(style.layout.name)
    return np.array(picture) if finish is None else finish(picture, style, rng)


class _Sheet:
    """Places things from the top down, and paints them once the height is known."""

    def __init__(self, style: Style) -> None:
        self.style = style
        self.inner = style.width - 2 * style.margin
        self.top = style.margin
        self.boxes: list[tuple[Box, Colour, int]] = []
        self.masks: list[tuple[Pixels, tuple[int, int], Colour]] = []

    def left_of(self, width: int) -> int:
        return (self.style.width - width) // 2 if self.style.centred else self.style.margin

    def paragraph(self, text: str, face: Face, colour: Colour) -> None:
        if not text:
            return
        for line in face.wrap(text, self.inner):
            mask = face.set(line)
            self.masks.append((mask, (self.left_of(mask.shape[1]) - face.overhang, self.top), colour))
            self.top += face.height + 2
        self.top += self.style.gap

    def masthead(self, brand: str) -> None:
        style = self.style
        self.paragraph(brand, style.large, style.paper if style.banded else style.accent)
        if style.banded:
            self.boxes.append(((0, 0, style.width, self.top + style.gap), style.accent, 0))
            self.top += 3 * style.gap

    def table(self, rows: tuple[tuple[str, ...], ...]) -> None:
        style = self.style
        for index, row in enumerate(rows):
            heading = index == 0 and style.banded
            face, colour = (style.bold, style.paper) if heading else (style.body, style.ink)
            column = self.inner // len(row)
            cells = [face.wrap(cell, column - 2 * CELL_PADDING) for cell in row]
            for place, lines in enumerate(cells):
                for number, line in enumerate(lines):
                    corner = (style.margin + place * column, self.top + 3 + number * face.height)
                    self.masks.append((face.set(line), corner, colour))
            bottom = self.top + max(map(len, cells)) * face.height + CELL_PADDING
            if heading or style.ruled:
                box = (style.margin, self.top if heading else bottom, style.margin + self.inner, bottom)
                self.boxes.append((box, style.accent, 0))
            self.top = bottom + 1
        self.top += style.gap

    def button(self, label: str) -> None:
        style = self.style
        padding = style.bold.height
        lines = style.bold.wrap(label, self.inner - 2 * padding)
        width = max(map(style.bold.width, lines)) + 2 * padding
        left, bottom = self.left_of(width), self.top + (len(lines) + 1) * padding
        self.boxes.append(((left, self.top, left + width, bottom), style.accent, style.radius))
        for number, line in enumerate(lines):
            corner = (left + padding - style.bold.overhang, self.top + padding // 2 + number * padding)
            self.masks.append((style.bold.set(line), corner, style.paper))
        self.top = bottom + 2 * style.gap

    def qr_code(self, payload: str, scale: int) -> None:
        code = zxingcpp.create_barcode(payload, zxingcpp.BarcodeFormat.QRCode)
        light = np.array(code.to_image(scale=scale))
        left = self.left_of(len(light))
        self.masks += [(light, (left, self.top), (255, 255, 255)), (~light, (left, self.top), (0, 0, 0))]
        self.top += len(light) + self.style.gap

    def paint(self, rng: random.Random) -> Image.Image:
        style = self.style
        needed = self.top + style.margin
        height = max(needed, round(style.width * style.layout.aspect))
        picture = Image.new("RGB", (style.width, height), style.paper)
        pen = ImageDraw.Draw(picture)
        shift = round((height - needed) * rng.uniform(0, 0.5)) if style.centred else 0
        for (left, top, right, bottom), colour, radius in self.boxes:
            # A band stays joined to the top edge.
            pen.rounded_rectangle((left, top and top + shift, right, bottom + shift), radius, colour)
        for mask, (left, top), colour in self.masks:
            picture.paste(colour, (left, top + shift), Image.fromarray(mask))
        return picture


def _on_backdrop(picture: Image.Image, style: Style, rng: random.Random) -> Pixels:
    side, top = rng.randint(10, 140), rng.randint(10, 80)
    colour = choose_colour(rng, *rng.choice(((0.88, 0.96), (0.2, 0.6))))
    backdrop = Image.new("RGB", (picture.width + 2 * side, picture.height + 2 * top), colour)
    backdrop.paste(picture, (side, top))
    return np.array(backdrop)


def _on_phone(picture: Image.Image, style: Style, rng: random.Random) -> Pixels:
    width, height = picture.width, picture.height + 60
    screen = Image.new("RGB", (width, height), style.paper)
    screen.paste(picture, (0, 34))
    pen = ImageDraw.Draw(screen)
    for bar in range(rng.randint(2, 4)):
        pen.rectangle((width - 84 + 6 * bar, 19 - 3 * bar, width - 81 + 6 * bar, 22), style.ink)
    pen.rounded_rectangle((width - 48, 10, width - 22, 22), 3, style.ink)
    pen.rounded_rectangle((width // 3, height - 14, 2 * width // 3, height - 9), 3, style.ink)
    return np.array(screen)


def _scanned(picture: Image.Image, style: Style, rng: random.Random) -> Pixels:
    turn = cv2.getRotationMatrix2D((picture.width / 2, picture.height / 2), rng.uniform(-1.5, 1.5), 1)
    grey = cv2.warpAffine(np.asarray(picture.convert("L")), turn, picture.size, borderValue=(230,))
    grain = np.random.default_rng(rng.getrandbits(32)).integers(0, 32, grey.shape, np.uint8)
    faded = cv2.addWeighted(grey, rng.uniform(0.7, 0.85), grain, rng.uniform(0.1, 0.8), rng.randint(15, 40))
    return np.asarray(cv2.cvtColor(faded, cv2.COLOR_GRAY2RGB), np.uint8)


def _with_shapes(picture: Image.Image, style: Style, rng: random.Random) -> Pixels:
    """Discs along the sides, clear of the text."""
    pen = ImageDraw.Draw(picture)
    for _ in range(rng.randint(0, 14)):
        centre = (rng.choice((0, picture.width)), rng.randrange(picture.height))
        pen.circle(centre, style.margin * rng.uniform(0.2, 0.7), choose_colour(rng, 0.3, 0.8))
    return np.array(picture)


FINISHES = {
    "card": _on_backdrop,
    "phone": _on_phone,
    "scan": _scanned,
    "poster": _with_shapes,
    "banner": _with_shapes,
}
